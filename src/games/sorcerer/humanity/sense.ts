import { isDemon } from "../characters";
import { scorePart } from "../pools/side";
import { actionChoices } from "../rolling/choices";
import { opponentChoice } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";
import { humanityOrPower } from "../scores";

/** Text, "Character Creation": Lore against someone's Humanity tells what it is. */
export const sense = defineRoll({
  kind: "sense",
  choices: { targets: opponentChoice({ among: "anyone" }), ...actionChoices },
  needsTarget: "anyone",
  isAnsweredAtOnce: true,
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "lore")], isPerceiving: true }),
  opposedBy: ["humanity"],
  // Their number would tell the Humanity that the roll is meant to find out.
  hidesOpposition: true,
  stakes({ target, victories }) {
    if (victories < 0 || !target) return {};
    return isDemon(target) ? { line: "demon" } : { values: { count: humanityOrPower(target) } };
  },
});
