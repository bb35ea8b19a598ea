// What a released spell does to others.
import {
  type ActionRequest,
  automaticRequest,
  type Data,
  defineConsequence,
  type Offer,
  request,
} from "../../../engine";
import { aspectCap, type Character, pickedCharacters } from "../characters";
import type { Harm } from "../health";
import { mayResist, resistanceRequest, type SpellInEffect } from "../resisting/resistance";
import { type Ability, essenceOf } from "../scores";
import { amountOf, type AspectRow, type Effect, hasEffect } from "../spells/aspects";
import { largestGroup } from "../spells/rules";
import { localize, warnIf } from "../strings";

/** Text, "Destruction": a spell's damage can't exceed Essence + Ability + 1. */
export function damageCap(caster: Character, ability: Ability): number {
  return Math.round(essenceOf(caster.system) + aspectCap(caster, ability));
}

function harmOf(rows: readonly AspectRow[]): Harm {
  return hasEffect(rows, "aggravated") ? "aggravated" : "lethal";
}

function healingOf(rows: readonly AspectRow[]): Data {
  return { amount: amountOf(rows, "heal"), kind: harmOf(rows) };
}

function blastOf(caster: Character, { rows, ability }: SpellInEffect, targets: readonly string[]): Data {
  return {
    dice: amountOf(rows, "damage"),
    cap: damageCap(caster, ability),
    kind: harmOf(rows),
    engulf: hasEffect(rows, "engulf"),
    blind: hasEffect(rows, "blind"),
    targets,
  };
}

/** Who may resist hangs on what each target is, and a GM can overrule who they were. */
export const affectTargets = defineConsequence(
  (world, caster: Character, spell: SpellInEffect, uuids: readonly string[]) => {
    const { rows } = spell;
    const targets = pickedCharacters(world, uuids);
    const requests: ActionRequest[] = [];
    if (amountOf(rows, "damage") > 0)
      requests.push(automaticRequest("ancient.damage", caster, blastOf(caster, spell, uuids)));
    if (hasEffect(rows, "heal"))
      requests.push(...targets.map((target) => request("ancient.heal", target, healingOf(rows))));
    if (hasEffect(rows, "decay")) requests.push(...targets.map((target) => request("ancient.decay", target)));
    const resisters = targets.filter((target) => target.uuid !== caster.uuid && mayResist(spell, target));
    return { requests: [...requests, ...resisters.map((target) => resistanceRequest(caster, spell, target))] };
  },
);

/** What the spell leaves for anyone who walks into it (text, "Special Effects"), and what was aimed at nobody yet. */
export function effectOffers(rows: readonly AspectRow[], isAimed: boolean): Offer[] {
  const offerOf = (effect: Effect, action: string, choices: Data): Offer[] =>
    hasEffect(rows, effect) ? [{ label: localize(`actions.release.${effect}`), action, choices }] : [];
  const hazards = [
    ...offerOf("freeze", "ancient.roll", { attribute: "dexterity", ability: "athletics" }),
    ...offerOf("smoke", "ancient.soak", { amount: 1, kind: "lethal", soak: false }),
  ];
  if (isAimed) return hazards;
  return [...hazards, ...offerOf("heal", "ancient.heal", healingOf(rows)), ...offerOf("decay", "ancient.decay", {})];
}

/** Text, "Effects of Upgrading": a battle group counts as its Size in targets. That is plain to see, so it is no secret. */
export function scopeWarnings(circle: number, rows: readonly AspectRow[], targets: readonly Character[]): string[] {
  const sizes = targets.map(({ system }) => system.size);
  const needed = sizes.reduce((sum, size) => sum + Math.max(1, size), 0);
  const bought = Math.max(1, amountOf(rows, "targets"));
  const isTooBig = sizes.some((size) => size > largestGroup(circle));
  return [...warnIf(needed > bought, "tooManyTargets", { needed, bought }), ...warnIf(isTooBig, "groupTooBig")];
}
