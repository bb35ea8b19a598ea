import { basis, storedNumber } from "../../../engine";
import { humanityGained } from "../humanity/rules";
import { scorePart } from "../pools/side";
import { testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { patronOf } from "../scores";
import { warnIf } from "../strings";

/** Text, "Sorcerer's Soul": at Humanity 0, Grace against itself wins one point back. */
export const redeem = defineRoll({
  kind: "redeem",
  supplement: "soul",
  choices: testChoices,
  isTest: true,
  spendsVictories: true,
  warnings: ({ actor }) => warnIf(storedNumber(actor, "system.humanity") > 0, "nothingToRegain"),
  builtOn: ({ actor }) => [basis(actor, "system.humanity")],
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "grace")] }),
  ownOpposition: ({ world, actor }) => scorePart(world, actor, "grace"),
  stakes(result) {
    if (storedNumber(result.actor, "system.humanity") > 0) return { line: "needless" };
    // A blind roll can land after the angel has gone.
    return patronOf(result.world, result.actor) ? humanityGained(result, 1) : { line: "lose" };
  },
});
