import {
  type Choosing,
  defineAction,
  oneOfChoice,
  onLanding,
  referenceChoice,
  textChoice,
  toggleChoice,
  type World,
} from "../../../engine";
import { asCharacter } from "../characters";
import type { Draw } from "../chronicle/draws";
import { localize, localizeIfAny, told } from "../strings";
import { isMajor, type Part, PARTS, situationOf, SPREAD } from "./cards";
import { cardChoice, spreadChoice } from "./choices";
import { deckAndChronicle } from "./deck";
import { drawContent, drawDice, drawFacts, drawOutcome, drawPreview, drawSnapshot } from "./drawing";
import { CARD_BACK, cardNames } from "./faces";
import { keepOnSheet } from "./keep";
import { dealsIn, putBack } from "./places";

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

function dealsReplaced(world: World, { kind, draft }: { kind: Kind; draft: string }): Draw[] {
  const part = partOf(kind);
  return part ? dealsIn(world, draft, part) : [];
}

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
    /** The wizard's draft that it is dealt for. Dealing a part again discards the last deal. */
    draft: referenceChoice(),
  },
  revise: ({ choices }, changed) => (changed === "kind" && choices.kind === "checkpoint" ? { secret: true } : {}),
  facts: drawFacts,
  prerequisites: deckAndChronicle,

  snapshot({ world, choices }) {
    const { kind, card, card2, card3, besides, secret } = choices;
    const entered = [card, card2, card3].slice(0, cardCount(kind));
    const replaces = dealsReplaced(world, choices);
    return { ...drawSnapshot(world, { entered, besides, replaces, sideways: liesSideways(kind) }), unshared: secret };
  },

  preview: ({ world, choices }) => ({
    ...drawPreview(world),
    heading: { text: titleOf(choices), img: CARD_BACK },
    notes: localizeIfAny(`questions.${choices.kind}`),
  }),

  dice: drawDice,

  judge: () => "done",

  resolve(step) {
    const { actor, choices, audience } = step;
    const { kind, label, draft } = choices;
    const [title, sideways, part] = [titleOf(choices), liesSideways(kind), partOf(kind)];
    if (actor) {
      const drawn = drawOutcome(step, localize("drawnBy", { title, name: actor.name }), { sideways });
      return {
        ...drawn,
        changes: [keepOnSheet(actor, { kind, label, cards: drawn.facts.cards, draw: step.facts.id }, audience)],
      };
    }
    const drawn = drawOutcome(step, title, { sideways, waiting: part ? { part, draft } : null });
    const discard = onLanding((world) => ({
      spends: putBack(world, dealsReplaced(world, choices), drawn.facts.cards),
    }));
    return { ...drawn, changes: [discard] };
  },

  prompt: ({ choices }) => ({ text: titleOf(choices), answers: [{ label: localize("actions.draw.name") }] }),

  cardContent({ world, actor, choices, facts }) {
    const { kind } = choices;
    const [card = ""] = facts.cards;
    const affinity = choices.label || cardNames(world, facts.cards);
    const content = {
      ...(actor && kind === "affinity" && told("learned", "affinity", { name: actor.name, affinity })),
      ...drawContent(world, titleOf(choices), facts, liesSideways(kind)),
    };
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
