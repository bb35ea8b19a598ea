import { adjust } from "../../../engine";
import { noteGrowth } from "../growth-log";
import { checkHasHumanity } from "../humanity/rules";
import { scorePart } from "../pools/side";
import { scoreChoice, testChoices } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { SCORES } from "../scores";
import { houseValues } from "../setting/page";
import { labelOf, refuse } from "../strings";

function scoreToRaise({ score: id }: { score: string }): (typeof SCORES)[number] {
  return SCORES.find((score) => score === id) ?? refuse("noScore", { id });
}

/** Text, "Character Development": one score may rise. Our ruling: it takes a win with Humanity against that score. */
export const improve = defineRoll({
  kind: "improve",
  choices: { score: scoreChoice("will"), ...testChoices },
  isTest: true,
  passive: true,
  spendsVictories: true,
  check: checkHasHumanity,
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "humanity")] }),
  ownOpposition: ({ world, actor, choices }) => scorePart(world, actor, scoreToRaise(choices)),
  stakes({ world, actor, choices, victories }) {
    const score = scoreToRaise(choices);
    const values = { score: labelOf(score), count: houseValues(world).improve };
    if (victories < 0 || values.count === 0) return { values, line: "lose" };
    const changes = [adjust(actor, `system.${score}`, values.count), ...noteGrowth(world, actor, "raised", values)];
    return { changes, values, deed: "learned" };
  },
});
