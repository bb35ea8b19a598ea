import { defineAction, only } from "../../../engine";
import { APPROACH_FIELDS } from "../rolling/choices";
import { difficultyChoices, rollAgainstDc } from "./difficulty";

/** A roll against a DC that decides only what the table says it does. */
export const roll = defineAction({
  ...rollAgainstDc,
  id: "awakening.roll",
  wide: true,
  choices: difficultyChoices,
  form: ({ choices }) => [...APPROACH_FIELDS, choices.hidden ? only("gm", "dc") : "dc", only("gm", "hidden")],
});
