import { setStatus } from "../../../engine";
import { asDemon, CONTAINED } from "../characters";
import { part, scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { helpersChoice, helpersPart, RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Text, "Sorcery": Lore against Power. The same roll is made when the demon tests its bounds, so losing frees it. */
export const contain = defineRoll({
  ...RITUAL,
  kind: "contain",
  choices: { ...ritualChoices, trueName: trueNameChoice, helpers: helpersChoice },
  pool: (rolling) => ({
    base: [scorePart(rolling.world, rolling.actor, "lore")],
    extras: [part("trueName", rolling.choices.trueName), helpersPart(rolling)],
  }),
  opposedBy: ["power"],
  stakes: ({ target, victories }) => ({ changes: [setStatus(asDemon(target), CONTAINED, victories > 0)] }),
});
