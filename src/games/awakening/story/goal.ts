import { defineDicelessAction, nobody, textChoice } from "../../../engine";
import { gameGoal, setGameGoal } from "../chronicle/pages";
import { actionWords, localize, typedLines } from "../strings";
import { deckAndChronicle } from "../tarot/deck";
import { CARD_BACK } from "../tarot/faces";

/** Text, "Game End": the table agrees on what would finish the story. */
export const goal = defineDicelessAction({
  id: "awakening.goal",
  needsGm: true,
  actor: nobody,
  choices: { goal: textChoice({ long: true, suggest: ({ world }) => gameGoal(world) }) },
  prerequisites: deckAndChronicle,

  plan: ({ world, choices }) => ({
    changes: [setGameGoal(world, choices.goal)],
    preview: { notes: [localize("actions.goal.note")] },
  }),

  cardContent: ({ choices }) => ({ ...actionWords("goal"), img: CARD_BACK, quote: typedLines(choices.goal) }),
});
