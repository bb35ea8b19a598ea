import { scorePart } from "../pools/side";
import { testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { humanityOrPower } from "../scores";
import { warnIf } from "../strings";

/** Text, "Sorcerer's Soul": at Humanity 0, Will against lent Grace keeps a sorcerer going. */
export const subsist = defineRoll({
  kind: "subsist",
  supplement: "soul",
  choices: testChoices,
  isTest: true,
  passive: true,
  spendsVictories: true,
  warnings: ({ actor }) => warnIf(humanityOrPower(actor) > 0, "hasHumanity"),
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  ownOpposition: ({ world, actor }) => scorePart(world, actor, "grace"),
});
