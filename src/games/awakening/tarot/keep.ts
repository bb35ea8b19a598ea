// Most draws only ask to be read. An Affinity and the parts of a spread also go on the sheet.
import {
  type Audience,
  type Change,
  type Chosen,
  create,
  defineConsequence,
  defineDicelessAction,
  findUser,
  logGrowth,
  type None,
  type Prompt,
  referenceChoice,
  request,
  required,
  set,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isNpc } from "../characters";
import { findDraw } from "../chronicle/draws";
import { actionWords, localize } from "../strings";
import { PARTS } from "./cards";
import { spreadChoice } from "./choices";
import { cardFace } from "./faces";

const choices = {
  kind: required(referenceChoice()),
  label: referenceChoice(),
  cards: spreadChoice,
  draw: referenceChoice(),
};
type Kept = Chosen<typeof choices>;

function putOnSheet(world: World, actor: Character, { kind, label, cards, draw }: Kept): Change[] {
  const part = PARTS.find((each) => each === kind);
  if (part && !isNpc(actor)) return [set(actor, `system.spread.${part}.cards`, cards)];
  if (kind !== "affinity") return [];
  const { card, name, img } = cardFace(world, cards[0] ?? "");
  const affinity = { name: label || name, type: "awakeningAffinity", img, system: { card, draw } };
  const line = localize("log.affinity", { name: affinity.name });
  return [create("Item", actor, world.newId(), affinity), ...(isNpc(actor) ? [] : [logGrowth(world, actor, line)])];
}

/** A player's sheet would show them what a GM has drawn in private, so that waits for the GM. */
export function waitsForGm(world: World, actor: Character, { whisper }: Audience): boolean {
  return actor.hasPlayerOwner && whisper.length > 0 && whisper.every((id) => findUser(world, id)?.isGM);
}

/** The `lapses` of what waits to go on a sheet. */
export function whyPutBack({
  world,
  choices: { draw },
}: {
  world: World;
  choices: { draw: string };
}): string | undefined {
  return draw && !findDraw(world, draw) ? localize("refusals.noDraw") : undefined;
}

export function keepPrompt(): Prompt<None> {
  return { text: localize("actions.keep.prompt"), answers: [{ label: localize("actions.keep.confirm") }] };
}

export const keepOnSheet = defineConsequence((world, actor: Character, kept: Kept, audience: Audience) => {
  const changes = putOnSheet(world, actor, kept);
  const mustWait = changes.length > 0 && waitsForGm(world, actor, audience);
  return mustWait ? { requests: [request("awakening.keep", actor, kept)] } : { changes };
});

export const keep = defineDicelessAction({
  id: "awakening.keep",
  followUp: true,
  gmOnly: true,
  actor: asCharacter,
  choices,
  plan: ({ world, actor, choices: kept }) => ({ changes: putOnSheet(world, actor, kept) }),
  lapses: whyPutBack,
  prompt: keepPrompt,
  cardContent: () => actionWords("keep"),
});
