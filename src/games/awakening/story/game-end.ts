import { defineDicelessAction, nobody, textChoice } from "../../../engine";
import { currentChapter } from "../chronicle/chronicle";
import { faceUpDraws } from "../chronicle/draws";
import { addPage, gameGoal } from "../chronicle/pages";
import { actionWords, localize, typedLines, warnIf } from "../strings";
import { deckAndChronicle } from "../tarot/deck";
import { CARD_BACK } from "../tarot/faces";

/** Text, "Game End". It writes the chronicle's last page. */
export const gameEnd = defineDicelessAction({
  id: "awakening.gameEnd",
  gmOnly: true,
  actor: nobody,
  choices: { epilogue: textChoice({ long: true }) },
  prerequisites: deckAndChronicle,

  plan({ world, choices }) {
    const goal = gameGoal(world);
    const rows = goal ? [{ label: localize("fields.goal"), text: goal }] : [];
    const place = { name: localize("actions.gameEnd.title"), chapter: currentChapter(world) + 1 };
    return {
      changes: [addPage(world.newId(), place, { text: choices.epilogue, rows })],
      warnings: warnIf(faceUpDraws(world).length > 0, "openChapter"),
      preview: { rows },
    };
  },

  cardContent: ({ choices }) => ({ ...actionWords("gameEnd"), img: CARD_BACK, quote: typedLines(choices.epilogue) }),
});
