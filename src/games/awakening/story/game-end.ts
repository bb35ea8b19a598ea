import * as v from "valibot";
import { defineDicelessAction, nobody, textChoice, untold, writeChronicle } from "../../../engine";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { chaptersDraws } from "../chronicle/draws";
import { gameGoal, nextPageSort } from "../chronicle/pages";
import { passageHtml } from "../chronicle/passage";
import { endingRows } from "../conditions/rows";
import { passTheNight, resetAllSpells, underway } from "../lasting";
import { actionWords, localize, typedLines } from "../strings";
import { closeChapter } from "../tarot/chapter-page";
import { deckAndJournals } from "../tarot/deck";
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
  prerequisites: deckAndJournals,
  fixedFacts: ({ world }) => ({ chapter: chaptersDraws(world).length > 0 ? currentChapter(world) : 0 }),

  plan({ world, choices, facts: { chapter } }) {
    const goal = gameGoal(world);
    const rows = goal ? [{ label: localize("fields.goal"), text: goal }] : [];
    const html = passageHtml({ text: choices.epilogue, rows });
    // A Chapter that it closes takes the next place, and tells the deeds.
    const values = { sort: nextPageSort(world) + 1 };
    const last = { gameId: "awakening", name: localize("actions.gameEnd.title"), html, values };
    const { spends, builtOn } = chapter
      ? closeChapter(world, localize("chapter", { chapter }))
      : { spends: [], builtOn: [CHAPTER] };
    const night = passTheNight(world, underway(world));
    return {
      spends: [...spends, ...resetAllSpells(world)],
      builtOn,
      changes: [...writeChronicle(world, last, chapter ? [] : untold(world)), endStory(), ...night],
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
