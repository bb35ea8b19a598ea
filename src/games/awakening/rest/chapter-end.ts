import * as v from "valibot";
import {
  type ActionRequest,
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
import { currentChapter } from "../chronicle/chronicle";
import { drawsOut, outlastsChapter } from "../chronicle/draws";
import { gameGoal } from "../chronicle/pages";
import { endingRows } from "../conditions/rows";
import { lastHurtIn, npcInjury } from "../harm/vitals";
import { nightFor, passTheNight, resetAllSpells, underway } from "../lasting";
import { resumeStory } from "../story/ending";
import { localize, typedLines, warnIf } from "../strings";
import { closeChapter } from "../tarot/chapter-page";
import { deckAndJournals, missingCards } from "../tarot/deck";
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
  if (isSlightlyInjured(actor)) return lastHurtIn(actor) < currentChapter(world);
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

function restOf(member: Character, chapter: number, ended: readonly string[]): ActionRequest {
  const spells = itemsOf(member, "awakeningSpell").flatMap(({ id }) => (ended.includes(id) ? id : []));
  return automaticRequest("awakening.rest", member, { chapter, spells }, { secret: isGmsOwn(member) });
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
  facts: {
    chapter: v.number(),
    heading: v.string(),
    restored: v.array(v.string()),
    underway: v.optional(v.array(v.string()), []),
    /** How many cards stay out of the deck. */
    staying: v.optional(v.number(), 0),
  },
  prerequisites: deckAndJournals,

  fixedFacts({ world, choices: { title } }) {
    const chapter = currentChapter(world);
    const heading = localize(title ? "chapterTitled" : "chapter", { chapter, title });
    const restored = cardFaces(world, missingCards(world)).map(({ name }) => name);
    const staying = drawsOut(world).flatMap((draw) => (outlastsChapter(draw) ? draw.cards : [])).length;
    return { chapter, heading, restored, underway: underway(world), staying };
  },

  rest: (member, { world, facts }) => ({
    summary: recovery(member, nightFor(world, member)).rows.map(rowPhrase).join(" · ") || localize("actions.rest.name"),
    requests: [restOf(member, facts.chapter, facts.underway)],
  }),

  plan({ world, choices, facts }) {
    const { chapter, heading, staying } = facts;
    const { spends, builtOn } = closeChapter(world, heading, choices.notes);
    const night = passTheNight(world, facts.underway);
    return {
      spends: [...spends, ...resetAllSpells(world), ...resumeStory(world)],
      builtOn,
      changes: night,
      warnings: warnIf(!gameGoal(world), "noGoal"),
      preview: {
        heading: { text: heading, img: CARD_BACK },
        rows: endingRows(world, night),
        notes: [
          localize("actions.chapterEnd.note"),
          ...warnIf(staying, "staying", { staying }),
          ...warnIf(chapter >= USUAL_CHAPTERS, "seven"),
        ],
      },
    };
  },

  cardContent: ({ choices, facts: { heading, restored, staying } }) => ({
    title: heading,
    img: CARD_BACK,
    tags: [localize("actions.chapterEnd.name")],
    quote: typedLines(choices.notes),
    lines: [
      localize("actions.chapterEnd.line"),
      ...warnIf(staying, "staying", { staying }),
      ...warnIf(restored.length > 0, "restored", { cards: formatList(restored) }),
    ],
  }),
});
