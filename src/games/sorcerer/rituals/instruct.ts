import { part, scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Ordering a demon about: Will against Will. It is no ritual, but is rolled like one. */
export const instruct = defineRoll({
  ...RITUAL,
  isRitual: false,
  kind: "instruct",
  choices: { ...ritualChoices, trueName: trueNameChoice },
  pool: ({ world, actor, choices }) => ({
    base: [scorePart(world, actor, "will")],
    extras: [part("trueName", choices.trueName)],
  }),
  opposedBy: ["will"],
});
