import * as v from "valibot";
import {
  type ActorDoc,
  automaticRequest,
  candidates,
  type Choosing,
  definePartyRest,
  formatList,
  isDead,
  itemsOf,
  partyFirst,
  rowPhrase,
  textChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isCharacter, isGmsOwn, isNpc } from "../characters";
import { countChapter, currentChapter } from "../chronicle/chronicle";
import { faceUpDraws } from "../chronicle/draws";
import { addPage, gameGoal } from "../chronicle/pages";
import { npcInjury } from "../harm/vitals";
import { localize, typedLines, warnIf } from "../strings";
import { deckAndChronicle, gatherCards, missingCards } from "../tarot/deck";
import { CARD_BACK, cardFaces } from "../tarot/faces";
import { recovery } from "./rest";

/** Text, "Game End": the Rule of Seven. */
const USUAL_CHAPTERS = 7;

function isSlightlyInjured(actor: Character): boolean {
  return isNpc(actor) && npcInjury(actor) === "slight";
}

/**
 * Our ruling: an NPC spends one whole Chapter with a Slight injury. Other NPCs rest only if it would change something.
 */
function isDue(world: World, actor: Character): boolean {
  if (!isNpc(actor)) return true;
  if (isSlightlyInjured(actor)) return actor.system.injuredIn < currentChapter(world);
  const hasUsedSpell = itemsOf(actor, "awakeningSpell").some(({ system }) => system.lasting || system.healed > 0);
  return actor.system.exhaustion > 0 || hasUsedSpell;
}

function living(actors: readonly ActorDoc[]): Character[] {
  return actors.filter(isCharacter).filter((actor) => !isDead(actor));
}

function usuallyResting(choosing: Choosing): string[] {
  const due = living(candidates(choosing)).filter((actor) => isDue(choosing.world, actor));
  // Ready characters that nobody has taken are not in the story.
  const isAnyPlayed = due.some((actor) => actor.hasPlayerOwner);
  return due.filter((actor) => isNpc(actor) || actor.hasPlayerOwner || !isAnyPlayed).map(({ uuid }) => uuid);
}

/** Text, "Chapter End": everyone rests, and the cards go back into the deck. */
export const chapterEnd = definePartyRest({
  id: "awakening.chapterEnd",
  wide: true,
  member: asCharacter,
  allowsNobody: true,
  choices: { title: textChoice(), notes: textChoice({ long: true }) },
  party: {
    suggest: usuallyResting,
    among: ({ world }, everyone) =>
      partyFirst(living(everyone).filter((actor) => isDue(world, actor) || isSlightlyInjured(actor))),
  },
  facts: { chapter: v.number(), heading: v.string(), restored: v.array(v.string()) },
  prerequisites: deckAndChronicle,

  fixedFacts({ world, choices: { title } }) {
    const chapter = currentChapter(world);
    const heading = localize(title ? "chapterTitled" : "chapter", { chapter, title });
    return { chapter, heading, restored: cardFaces(world, missingCards(world)).map(({ name }) => name) };
  },

  rest: (member, { facts: { chapter } }) => ({
    summary: recovery(member).rows.map(rowPhrase).join(" · ") || localize("actions.rest.name"),
    requests: [automaticRequest("awakening.rest", member, { chapter }, { secret: isGmsOwn(member) })],
  }),

  plan({ world, choices, facts: { chapter, heading } }) {
    const draws = faceUpDraws(world).map((draw) => ({ ...draw, cards: cardFaces(world, draw.cards) }));
    const page = addPage(world.newId(), { name: heading, chapter }, { text: choices.notes, draws });
    return {
      // These are spent once, so overruling who rested doesn't end the next Chapter too.
      spends: [...gatherCards(world), page, countChapter()],
      warnings: warnIf(!gameGoal(world), "noGoal"),
      preview: {
        heading: { text: heading, img: CARD_BACK },
        notes: [localize("actions.chapterEnd.note"), ...warnIf(chapter >= USUAL_CHAPTERS, "seven")],
      },
    };
  },

  cardContent: ({ choices, facts: { heading, restored } }) => ({
    title: heading,
    img: CARD_BACK,
    tags: [localize("actions.chapterEnd.name")],
    quote: typedLines(choices.notes),
    lines: [
      localize("actions.chapterEnd.line"),
      ...warnIf(restored.length > 0, "restored", { cards: formatList(restored) }),
    ],
  }),
});
