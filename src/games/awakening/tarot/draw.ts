import {
  type Choosing,
  create,
  defineAction,
  defineConsequence,
  oneOfChoice,
  set,
  textChoice,
  toggleChoice,
} from "../../../engine";
import { asCharacter, type Character, isNpc } from "../characters";
import { localize, localizeIfAny } from "../strings";
import { isMajor, type Part, PARTS, situationOf, SPREAD } from "./cards";
import { cardChoice, spreadChoice } from "./choices";
import { deckAndChronicle } from "./deck";
import { drawContent, drawDice, drawFacts, drawFactsOf, drawOutcome, drawPreview } from "./drawing";
import { CARD_BACK, cardFace } from "./faces";

const KINDS = [
  "free",
  "situation",
  "checkpoint",
  "inspiration",
  "guided",
  "answer",
  "feedback",
  "affinity",
  ...PARTS,
] as const;
type Kind = (typeof KINDS)[number];

function partOf(kind: Kind): Part | undefined {
  return PARTS.find((part) => part === kind);
}

function cardCount(kind: Kind): number {
  const part = partOf(kind);
  return part ? SPREAD[part] : 1;
}

function takesSeveral({ choices }: Choosing<unknown, { kind: Kind }>): boolean {
  return cardCount(choices.kind) > 1;
}

/** Our ruling: a Checkpoint lies sideways like the Turn. */
function liesSideways(kind: Kind): boolean {
  return kind === "turn" || kind === "checkpoint";
}

function titleOf({ kind, label }: { kind: Kind; label: string }): string {
  return label || localize(`draws.${kind}`);
}

/** Most draws only ask to be read. An Affinity and the parts of a spread also go on the sheet. */
const keepOnSheet = defineConsequence((world, actor: Character, kind: Kind, label: string, cards: string[]) => {
  const part = partOf(kind);
  if (part && !isNpc(actor)) return { changes: [set(actor, `system.spread.${part}.cards`, cards)] };
  if (kind !== "affinity") return {};
  const { card, name, img } = cardFace(world, cards[0] ?? "");
  const affinity = { name: label || name, type: "awakeningAffinity", img, system: { card } };
  return { changes: [create("Item", actor, world.newId(), affinity)] };
});

/** Text, "Suggested Draws": every draw but Channeling and the Drawn NPC. It needs no actor. */
export const draw = defineAction({
  id: "awakening.draw",
  needsGm: true,
  actor: (actor) => actor && asCharacter(actor),
  choices: {
    kind: oneOfChoice(KINDS, { labels: "draws" }),
    label: textChoice(),
    card: cardChoice(),
    card2: cardChoice({ when: takesSeveral }),
    card3: cardChoice({ when: takesSeveral }),
    secret: toggleChoice({ suggest: ({ choices }) => choices.kind === "checkpoint" }),
    besides: spreadChoice,
  },
  revise: ({ choices }, changed) => (changed === "kind" && choices.kind === "checkpoint" ? { secret: true } : {}),
  facts: drawFacts,
  prerequisites: deckAndChronicle,

  snapshot({ world, choices: { kind, card, card2, card3, besides, secret } }) {
    const entered = [card, card2, card3].slice(0, cardCount(kind));
    return { facts: drawFactsOf(world, { entered, besides, sideways: liesSideways(kind) }), secret };
  },

  preview: ({ world, choices, facts }) => ({
    ...drawPreview(world, facts),
    heading: { text: titleOf(choices), img: CARD_BACK },
    notes: localizeIfAny(`questions.${choices.kind}`),
  }),

  dice: drawDice,

  judge: () => "done",

  resolve(step) {
    const { actor, choices } = step;
    const title = titleOf(choices);
    if (!actor) return drawOutcome(step, title);
    const drawn = drawOutcome(step, localize("drawnBy", { title, name: actor.name }));
    return { ...drawn, changes: [keepOnSheet(actor, choices.kind, choices.label, drawn.facts.cards)] };
  },

  prompt: ({ choices }) => ({ text: titleOf(choices), answers: [{ label: localize("actions.draw.name") }] }),

  cardContent({ world, choices, facts }) {
    const { kind } = choices;
    const [card = ""] = facts.cards;
    const content = drawContent(world, titleOf(choices), facts, liesSideways(kind));
    const question = localizeIfAny(`questions.${kind}`);
    if (kind !== "situation") {
      return { ...content, lines: [...localizeIfAny(`${kind}.${isMajor(card) ? "major" : "minor"}`), ...question] };
    }
    const situation = `situations.${situationOf(card)}`;
    return {
      ...content,
      result: { text: localize(`${situation}.name`), tone: "plain" },
      lines: [localize(`${situation}.ask`), ...question],
    };
  },
});
