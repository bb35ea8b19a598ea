import { scoreChoice } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { bindingPool, bindingStakes, checkMayBind, freedomBases, rebellionPart } from "./binding";
import { RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Text, "Sorcery": any score against Will. It always works. That a tie holds at strength 0 is our ruling. */
export const bind = defineRoll({
  ...RITUAL,
  kind: "bind",
  choices: { score: scoreChoice("will"), ...ritualChoices, trueName: trueNameChoice },
  spendsVictories: true,
  tieStands: true,
  check: checkMayBind,
  answerBuiltOn: freedomBases,
  pool: bindingPool,
  opposedBy: ["will"],
  opposingExtras: (rolling) => [rebellionPart(rolling)],
  stakes: (result) => bindingStakes(result, ""),
  bindsWith: () => true,
});
