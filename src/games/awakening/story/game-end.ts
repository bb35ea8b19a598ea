import * as v from "valibot";
import { defineDicelessAction, nobody, textChoice } from "../../../engine";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { chaptersDraws } from "../chronicle/draws";
import { addPage, gameGoal } from "../chronicle/pages";
import { endingRows } from "../conditions/rows";
import { passTheNight, resetAllSpells, underway } from "../lasting";
import { actionWords, localize, typedLines } from "../strings";
import { closeChapter } from "../tarot/chapter-page";
import { deckAndChronicle } from "../tarot/deck";
import { CARD_BACK } from "../tarot/faces";
import { endStory } from "./ending";

/** Text, "Game End". It closes the open Chapter, if any card was drawn in it, and writes the chronicle's last page. */
export const gameEnd = defineDicelessAction({
  id: "awakening.gameEnd",
  gmOnly: true,
  actor: nobody,
  choices: { epilogue: textChoice({ long: true }) },
  /** The Chapter that it closed, or 0. */
  facts: { chapter: v.optional(v.number(), 0) },
  prerequisites: deckAndChronicle,
  fixedFacts: ({ world }) => ({ chapter: chaptersDraws(world).length > 0 ? currentChapter(world) : 0 }),

  plan({ world, choices, facts: { chapter } }) {
    const goal = gameGoal(world);
    const rows = goal ? [{ label: localize("fields.goal"), text: goal }] : [];
    const place = { name: localize("actions.gameEnd.title"), chapter: currentChapter(world), isLast: true };
    const { spends, builtOn } = chapter
      ? closeChapter(world, localize("chapter", { chapter }))
      : { spends: [], builtOn: [CHAPTER] };
    const night = passTheNight(world, underway(world));
    return {
      spends: [...spends, ...resetAllSpells(world)],
      builtOn,
      changes: [addPage(world.newId(), place, { text: choices.epilogue, rows }), endStory(), ...night],
      preview: { rows: [...rows, ...endingRows(world, night)], notes: closingLines(chapter) },
    };
  },

  cardContent: ({ choices, facts }) => ({
    ...actionWords("gameEnd"),
    img: CARD_BACK,
    lines: closingLines(facts.chapter),
    quote: typedLines(choices.epilogue),
  }),
});

function closingLines(chapter: number): string[] {
  return chapter ? [localize("actions.gameEnd.closes", { chapter })] : [];
}
