import * as v from "valibot";
import { certain, defineAction, nobody } from "../../../core/actions/action";
import { lineChoice, tickChoice } from "../../../core/actions/choices";
import { type Change, create, set } from "../../../core/ledger/change";
import { publicName } from "../../../core/public-face";
import { BACK, cardChoice, cardView, laidOut, spreadChoice } from "../cards";
import { asCharacter, type Character, isNpc } from "../characters";
import { allDraws, type Draw, maySeeDraw, noteDraw, turnOver } from "../chronicle";
import { setUp } from "../deck";
import { isMajor, PARTS, situationOf, SPREAD } from "../rules/tarot";
import { deny, maySay, optionsOf, proseChoice, proseField, say, selectField, textField, toggleField } from "../words";
import { attemptDraw, cardField, drawFacts, tellDraw } from "./drawing";
import { asQuote } from "./shared";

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

function cardNames(kind: Kind): ("card" | "card2" | "card3")[] {
  const part = PARTS.find((each) => each === kind);
  return (["card", "card2", "card3"] as const).slice(0, part ? SPREAD[part] : 1);
}

function isTurn(kind: Kind): boolean {
  return kind === "turn" || kind === "checkpoint";
}

function titleOf({ kind, label }: { kind: Kind; label: string }): string {
  return label || say(`draws.${kind}`);
}

/** Most draws only ask to be read. These few also leave something on the sheet. */
function keep(actor: Character, kind: Kind, label: string, cards: string[]): Change[] {
  const [card = ""] = cards;
  if (kind === "affinity") {
    const { name, img } = cardView(card);
    return [create("Item", actor, { name: label || name, type: "awakeningAffinity", img, system: { card } })];
  }
  const isSpread = PARTS.some((part) => part === kind) && !isNpc(actor);
  return isSpread ? [set(actor, `system.spread.${kind}.cards`, cards)] : [];
}

/** Every draw but Channeling and the Drawn NPC. It needs no actor. */
export const draw = defineAction({
  id: "awakening.draw",
  needsGm: true,
  setUp,
  choices: {
    kind: v.optional(v.picklist(KINDS), "free"),
    label: lineChoice,
    secret: tickChoice,
    card: cardChoice,
    card2: cardChoice,
    card3: cardChoice,
    besides: spreadChoice,
  },
  facts: drawFacts,
  subject: (actor) => actor && asCharacter(actor),
  suggest: (_actor, { kind }) => ({ secret: kind === "checkpoint" }),
  form: (_actor, { kind }) => [
    selectField("kind", optionsOf("draws", KINDS)),
    textField("label"),
    ...cardNames(kind).map(cardField),
    toggleField("secret"),
  ],
  revise: (_actor, { kind }, changed) => (changed === "kind" && kind === "checkpoint" ? { secret: true } : {}),
  prepare(actor, choices, earlier) {
    const { kind, label, secret, besides } = choices;
    const title = titleOf(choices);
    return attemptDraw(
      {
        label: actor ? say("drawnBy", { title, name: publicName(actor) }) : title,
        entered: cardNames(kind).map((name) => choices[name]),
        secret,
        besides,
        sideways: isTurn(kind),
        forecast: { heading: { text: title, img: BACK }, notes: maySay(`questions.${kind}`) },
        outcome: (cards) => ({ changes: actor ? keep(actor, kind, label, cards) : [] }),
      },
      earlier,
    );
  },
  prompt: (_actor, choices) => ({ text: titleOf(choices), answers: [{ label: say("actions.draw.name") }] }),
  tell({ choices, facts }) {
    const { kind } = choices;
    const [card = ""] = facts.cards;
    const situation = kind === "situation" && situationOf(card);
    const detail = situation ? `situations.${situation}.ask` : `${kind}.${isMajor(card) ? "major" : "minor"}`;
    return {
      ...tellDraw(titleOf(choices), facts, isTurn(kind)),
      ...(situation && { result: { text: say(`situations.${situation}.name`), tone: "plain" } }),
      lines: [...maySay(detail), ...maySay(`questions.${kind}`)],
    };
  },
});

/** A revealed chat card offers its reading to everyone, though the draw may still lie face down with a note. */
function drawWith(id: unknown, user?: User.Implementation): Draw {
  const found = allDraws().find((each) => each.id === id) ?? deny("noDraw");
  return maySeeDraw(found, user) ? found : deny("faceDown");
}

/** Writes down what a draw means. A private one stays private until it is turned over. */
export const read = defineAction({
  id: "awakening.read",
  needsGm: true,
  choices: { id: v.string(), note: proseChoice, turnOver: tickChoice },
  facts: { label: v.string(), cards: v.array(v.string()) },
  subject: nobody,
  setUp: async ({ id }, sender) => void drawWith(id, sender),
  suggest: (_none, { id }) => ({ note: drawWith(id).note }),
  form: (_none, { id }) => [proseField("note"), ...(drawWith(id).seenBy ? [toggleField("turnOver")] : [])],
  prepare(_none, { id, note, turnOver: isShown }) {
    const { label, cards, seenBy } = drawWith(id);
    const changes = [noteDraw(id, note), ...(seenBy && isShown ? [turnOver(id)] : [])];
    const forecast = {
      heading: { text: label, img: BACK },
      custom: laidOut(cards),
      notes: !seenBy || isShown ? [say("actions.read.note")] : [],
    };
    return { ...certain({ label, cards }, { changes }, forecast), secret: seenBy !== null && !isShown };
  },
  tell: ({ choices, facts }) => ({
    title: facts.label,
    img: BACK,
    custom: laidOut(facts.cards),
    quote: asQuote(choices.note),
  }),
});
