// What the Humanity rolls share, and how other rolls call for them.
import { type ActionRequest, adjust, type Chosen, request, storedNumber, toggleChoice } from "../../../engine";
import { type Character, isDemon, numberOf } from "../characters";
import { noteGrowth } from "../growth-log";
import { type PoolPart, scorePart } from "../pools/side";
import { type Roller, testChoices } from "../rolling/choices";
import { againstChoice, demonOrDiceChoices } from "../rolling/opponent";
import type { Rolling, RollResult, RollRules, Stakes } from "../rolling/rules";
import { humanityOrPower, patronOf } from "../scores";
import { houseValues } from "../setting/page";
import { refuse } from "../strings";

const graceChoice = toggleChoice({ when: ({ world, actor }: Roller) => patronOf(world, actor) });

export const graceChoices = { grace: graceChoice, graceAlone: graceChoice };

/** Text, "Sorcerer's Soul": lent Grace can be added to Humanity, or take its place. */
export function humanityParts({ world, actor, choices }: Rolling<Chosen<typeof graceChoices>>): PoolPart[] {
  const own = choices.graceAlone ? [] : [scorePart(world, actor, "humanity")];
  return choices.grace || choices.graceAlone ? [...own, scorePart(world, actor, "grace")] : own;
}

/** Text, "Character Creation": with no other opposition, Humanity is rolled against itself. */
export const humanityChoices = {
  ...demonOrDiceChoices,
  against: { ...againstChoice, hint: "hints.againstSelf" },
  ...testChoices,
  ...graceChoices,
};

export function checkHasHumanity({ actor }: Pick<Rolling, "actor">): void {
  if (isDemon(actor)) refuse("notASorcerer");
}

/** A check and a gain differ only in their stakes. */
export const HUMANITY_ROLL: Omit<RollRules<typeof humanityChoices>, "kind"> = {
  choices: humanityChoices,
  isTest: true,
  passive: true,
  isAnsweredAtOnce: true,
  spendsVictories: true,
  check: checkHasHumanity,
  pool: (rolling) => ({ base: humanityParts(rolling) }),
  opposedBy: ["power"],
  ownOpposition: ({ world, actor }) => scorePart(world, actor, "humanity"),
};

/** Against someone's Power or Humanity, or against a number of dice. A demon has none to risk. */
export function requestHumanityCheck(actor: Character, against: Character | number): ActionRequest[] {
  if (isDemon(actor)) return [];
  const choices = typeof against === "number" ? { targets: [], against } : { targets: [against.uuid] };
  return [request("sorcerer.check", actor, choices)];
}

/** Our ruling: Humanity 0 does nothing by itself, but the GM hears of it. */
export function alertAtZero(actor: Character, loss: number): ActionRequest[] {
  return !isDemon(actor) && humanityOrPower(actor) <= loss ? [request("sorcerer.zero", actor)] : [];
}

/** Humanity rises as far as any cap. Text, "Sorcerer's Soul": the Grace of an angel who lends it rises too. */
export function humanityGained(
  { world, actor, victories }: RollResult<unknown>,
  gain = houseValues(world).gain,
): Stakes {
  if (victories < 0) return {};
  const room = (numberOf(actor, "cap") || Infinity) - storedNumber(actor, "system.humanity");
  const count = Math.max(0, Math.min(gain, room));
  if (count === 0) return { line: "lose" };
  const changes = [adjust(actor, "system.humanity", count), ...noteGrowth(world, actor, "humanityGained", { count })];
  const angel = patronOf(world, actor);
  if (angel) changes.push(adjust(angel, "system.will", count));
  return { changes, values: { count }, deed: "won" };
}
