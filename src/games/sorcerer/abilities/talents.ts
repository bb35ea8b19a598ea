// Text, "Demons": the abilities that attack nobody.
import { activeCombatant, withoutControl } from "../../../engine";
import { findAbility } from "../demons/abilities";
import type { Effect } from "../demons/rules";
import { abilityPart, chosenPart, scorePart } from "../pools/side";
import { actionChoices, scoreChoice } from "../rolling/choices";
import { opponentOrDiceChoices } from "../rolling/opponent";
import { defineRoll, type Rolling, type RollRules } from "../rolling/rules";
import { warnIf } from "../strings";
import { totalPenalties } from "../wounds";
import { isHealedOver, requestClosing } from "./close-wounds";
import { abilityChoice, abilityUsed, POWER_ROLL, powerPool } from "./rules";

function meetsNothing({ target, choices }: Rolling<{ against: number }>): boolean {
  return !target && choices.against === 0;
}

/** One that just works, unless someone or some number of dice opposes it. */
function plainTalent(kind: string): RollRules {
  return defineRoll({ ...POWER_ROLL, kind, isUnopposed: meetsNothing });
}

// prettier-ignore
const PLAIN: readonly Effect[] = [
  "armor", "cloak", "cover", "fast", "link", "protection", "ranged", "shadow", "shapeshift", "spawn", "transport",
  "travel", "warp",
];

/** An ability of the table's own making. */
export const otherTalent = plainTalent("other");

/** Endurance is Power and Stamina together. */
const big = defineRoll({
  ...POWER_ROLL,
  kind: "big",
  pool(using) {
    const ability = abilityUsed(using);
    return { base: [abilityPart(ability), scorePart(using.world, using.actor, "stamina")], ability };
  },
  isUnopposed: meetsNothing,
});

/** Any score, with its Power added. */
const boost = defineRoll({
  ...POWER_ROLL,
  kind: "boost",
  choices: {
    ...opponentOrDiceChoices,
    item: abilityChoice,
    score: scoreChoice("will"),
    ...actionChoices,
    boost: withoutControl(actionChoices.boost),
  },
  pool(using) {
    const ability = abilityUsed(using);
    return { base: [chosenPart(using.world, using.actor, using.choices.score)], ability, boost: ability };
  },
});

const command = defineRoll({ ...POWER_ROLL, kind: "command", opposedBy: ["will"] });

const hint = defineRoll({ ...POWER_ROLL, kind: "hint" });

const perception = defineRoll({
  ...POWER_ROLL,
  kind: "perception",
  pool: (using) => ({ ...powerPool(using), isPerceiving: true }),
});

const vitality = defineRoll({
  ...POWER_ROLL,
  kind: "vitality",
  takesNoTurn: true,
  isUnopposed: () => true,
  skipsDice({ actor }) {
    if (totalPenalties(actor) === 0) return "unhurt";
    return isHealedOver(actor) ? "spent" : undefined;
  },
  warnings: ({ world, actor }) => warnIf(activeCombatant(world, actor), "midFight"),
  withoutDice({ world, actor, choices }) {
    const ability = findAbility(world, actor, choices.item);
    return { requests: ability && !isHealedOver(actor) ? [requestClosing(actor, ability)] : [] };
  },
});

export const TALENTS = [...PLAIN.map(plainTalent), otherTalent, big, boost, command, hint, perception, vitality];
