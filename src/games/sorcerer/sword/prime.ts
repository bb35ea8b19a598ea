import { adjust, itemChoice } from "../../../engine";
import { chosenPart } from "../pools/side";
import { actionChoices, scoreChoice } from "../rolling/choices";
import { opponentOrDiceChoices } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";

/** Text, "Other Changes": one descriptor's victories go straight into a roll of another. */
export const prime = defineRoll({
  kind: "prime",
  supplement: "sword",
  choices: { ...opponentOrDiceChoices, item: itemChoice(), score: scoreChoice("will"), ...actionChoices },
  spendsVictories: true,
  pool: ({ world, actor, choices }) => ({ base: [chosenPart(world, actor, choices.score)] }),
  stakes: ({ actor, victories }) => ({ changes: [adjust(actor, "system.edge", Math.max(0, victories))] }),
});
