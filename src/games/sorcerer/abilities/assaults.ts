// Text, "Demons": the abilities that attack someone.
import { adjust, basis, canAct, setStatus, statusBasis, withoutControl } from "../../../engine";
import { CONFUSED, isDemon, keptSecret, MARKED, numberOf } from "../characters";
import { type Ability, findAbility } from "../demons/abilities";
import { armorVeil, checkDamageRow, damageChoice, STRIKE, strikeStakes } from "../harm/strike";
import { MAX_HOLDS, startHold } from "../holds";
import { alertAtZero } from "../humanity/rules";
import { scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { SPECIAL_LETHAL } from "../setting/house-values";
import { endTurn, passOver } from "../turns/order";
import { isCommitted, turnOf } from "../turns/turns";
import { abilityChoices, abilityUsed, POWER_ROLL, powerPool } from "./rules";

const ASSAULT = { ...POWER_ROLL, ...STRIKE };

/** It costs the victim their action in this round or, failing that, their next. */
const confuse = defineRoll({
  ...ASSAULT,
  kind: "confuse",
  answerBuiltOn: (target) => [statusBasis(target, CONFUSED)],
  opposedBy: ["will"],
  stakes({ world, target, victories }) {
    if (victories < 0 || !target) return {};
    const turn = turnOf(world, target);
    return { changes: turn && isCommitted(turn) ? endTurn(world, turn, "lost") : [setStatus(target, CONFUSED, true)] };
  },
});

/** Dazes don't add up: the strongest counts. */
const daze = defineRoll({
  ...ASSAULT,
  kind: "daze",
  answerBuiltOn: (target) => [basis(target, "system.dazed")],
  opposedBy: ["stamina"],
  stakes({ world, actor, target, choices, victories }) {
    if (victories < 0 || !target) return {};
    const power = findAbility(world, actor, choices.item)?.power ?? 0;
    return { changes: [adjust(target, "system.dazed", Math.max(0, power - numberOf(target, "dazed")))] };
  },
});

/** Each Hold stops more than the last. */
const hold = defineRoll({
  ...ASSAULT,
  kind: "hold",
  opposedBy: ["stamina"],
  stakes({ world, actor, target, choices, victories, isPrivate }) {
    if (victories < 0 || !target) return {};
    if (!canAct(world, actor)) return { line: "unkept" };
    const demon = findAbility(world, actor, choices.item)?.demon;
    const holds = Math.min(MAX_HOLDS, numberOf(target, "held") + 1);
    return {
      changes: [
        ...startHold(world, target, actor, demon?.uuid, isPrivate),
        ...(holds === MAX_HOLDS ? passOver(world, target) : []),
      ],
      line: `win${holds}`,
    };
  },
});

const hop = defineRoll({ ...ASSAULT, kind: "hop", opposedBy: ["will"] });

const mark = defineRoll({
  ...ASSAULT,
  kind: "mark",
  answerBuiltOn: (target) => [statusBasis(target, MARKED)],
  opposedBy: ["will"],
  stakes: ({ target, victories }) => (victories > 0 && target ? { changes: [setStatus(target, MARKED, true)] } : {}),
});

/** It takes Humanity away until the victim rests. */
const taint = defineRoll({
  ...ASSAULT,
  kind: "taint",
  opposedBy: ["humanity"],
  stakes({ world, actor, target, choices, victories }) {
    if (victories < 0 || !target) return {};
    if (isDemon(target)) return { line: "demon" };
    const tainting = adjust(target, "system.tainted", victories);
    const isSecret = isDemon(actor) || findAbility(world, actor, choices.item)?.demon !== undefined;
    return { changes: [isSecret ? keptSecret(tainting) : tainting], requests: alertAtZero(target, victories) };
  },
});

/** Will strikes as fists do. */
const psychicForce = defineRoll({
  ...ASSAULT,
  kind: "psychicForce",
  choices: { ...abilityChoices, damage: withoutControl(damageChoice) },
  pool(using) {
    checkDamageRow(using.world, using.choices.damage);
    return {
      base: [scorePart(using.world, using.actor, "will")],
      extras: armorVeil(using, using.choices.damage),
      ability: abilityUsed(using),
    };
  },
  opposedBy: ["will"],
  stakes(result) {
    const { choices, victories } = result;
    return victories > 0 ? strikeStakes(result, { victories, damage: choices.damage }) : {};
  },
});

function usualDamage(ability: Ability | undefined): string {
  return ability ? ability.item.system.damage || SPECIAL_LETHAL : "";
}

const specialDamage = defineRoll({
  ...ASSAULT,
  kind: "specialDamage",
  choices: { ...abilityChoices, damage: damageChoice },
  pool(using) {
    checkDamageRow(using.world, using.choices.damage);
    const damage = using.choices.damage || usualDamage(abilityUsed(using));
    return { ...powerPool(using), extras: armorVeil(using, damage) };
  },
  opposedBy: ["stamina"],
  stakes(result) {
    const { world, actor, choices, victories } = result;
    if (victories < 0) return {};
    const ability = findAbility(world, actor, choices.item);
    return strikeStakes(result, { victories, damage: choices.damage || usualDamage(ability), ability });
  },
});

export const ASSAULTS = [confuse, daze, hold, hop, mark, taint, psychicForce, specialDamage];
