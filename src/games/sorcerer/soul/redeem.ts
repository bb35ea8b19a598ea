import { humanityGained } from "../humanity/rules";
import { innerSide, scorePart } from "../pools/side";
import { testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";

/** Text, "Sorcerer's Soul": Grace against itself wins Humanity back. */
export const redeem = defineRoll({
  kind: "redeem",
  supplement: "soul",
  choices: testChoices,
  isTest: true,
  spendsVictories: true,
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "grace")] }),
  ownOpposition: ({ world, actor }) => innerSide(world, actor, "grace"),
  stakes: humanityGained,
});
