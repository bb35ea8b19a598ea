// What a released spell does to others.
import {
  automaticRequest,
  type Data,
  defineConsequence,
  type Offer,
  type Preview,
  request,
  type World,
} from "../../../engine";
import { aspectCap, type Character, pickedCharacters } from "../characters";
import { damagePool } from "../harm/damage";
import type { Harm } from "../health";
import { successChart } from "../pools/odds";
import { mayResist, resistanceRequest, type SpellInEffect } from "../resisting/resistance";
import { type Ability, essenceOf } from "../scores";
import { amountOf, type AspectRow, type Effect, hasEffect } from "../spells/aspects";
import { largestGroup } from "../spells/rules";
import { findSpell } from "../spells/spells";
import { localize, warnIf } from "../strings";

/** Text, "Destruction": a spell's damage can't exceed Essence + Ability + 1. */
function damageCap(caster: Character, ability: Ability): number {
  return Math.round(essenceOf(caster.system) + aspectCap(caster, ability));
}

export function damageChart(
  caster: Character,
  { rows, ability }: Pick<SpellInEffect, "rows" | "ability">,
): Preview["chart"] {
  const dice = amountOf(rows, "damage");
  const label = localize("actions.release.damage", { cap: damageCap(caster, ability) });
  return dice > 0 ? successChart(damagePool(dice), label, "plain") : undefined;
}

function harmOf(rows: readonly AspectRow[]): Harm {
  return hasEffect(rows, "aggravated") ? "aggravated" : "lethal";
}

export interface SpellAsReleased extends SpellInEffect {
  /** It comes out of a potion. */
  isDrunk: boolean;
  /** How many it can be applied to, if it was aimed at nobody. */
  limit?: number;
}

function healingOf({ rows, uuid }: SpellInEffect): Data {
  return { amount: amountOf(rows, "heal"), kind: harmOf(rows), spell: uuid };
}

function blastOf(caster: Character, { uuid, rows, ability, limit }: SpellAsReleased, targets: readonly string[]): Data {
  return {
    dice: amountOf(rows, "damage"),
    cap: damageCap(caster, ability),
    kind: harmOf(rows),
    engulf: hasEffect(rows, "engulf"),
    blind: hasEffect(rows, "blind"),
    spell: uuid,
    targets,
    ...(limit && { limit }),
  };
}

/** Our ruling: nobody is asked to resist healing that they drink, or that comes from their own side. */
function isWelcome(caster: Character, { rows, isDrunk }: SpellAsReleased, target: Character): boolean {
  const isCure = hasEffect(rows, "heal") && !hasEffect(rows, "damage");
  return target.uuid === caster.uuid || (isCure && (isDrunk || target.hasPlayerOwner === caster.hasPlayerOwner));
}

/** Who may resist hangs on what each target is, and a GM can overrule who they were. */
export const affectTargets = defineConsequence(
  (world, caster: Character, spell: SpellAsReleased, uuids: readonly string[]) => {
    const { rows, uuid } = spell;
    const targets = pickedCharacters(world, uuids);
    const resisters = targets.filter((target) => mayResist(spell, target) && !isWelcome(caster, spell, target));
    const requests = resisters.map((target) => resistanceRequest(caster, spell, target));
    if (amountOf(rows, "damage") > 0)
      requests.push(automaticRequest("ancient.damage", caster, blastOf(caster, spell, uuids)));
    if (hasEffect(rows, "heal"))
      requests.push(...targets.map((target) => request("ancient.heal", target, healingOf(spell))));
    if (hasEffect(rows, "decay"))
      requests.push(...targets.map((target) => request("ancient.decay", target, { spell: uuid })));
    return { requests };
  },
);

/** What the spell leaves for anyone who walks into it (text, "Special Effects"), and what was aimed at nobody yet. */
export function effectOffers(world: World, spell: SpellAsReleased, isAimed: boolean): Offer[] {
  const rows = spell.isLasting ? (findSpell(world, spell.uuid)?.system.rows ?? []) : spell.rows;
  const offerOf = (effect: Effect, action: string, choices: Data, terms: Partial<Offer>): Offer[] =>
    hasEffect(rows, effect) ? [{ label: localize(`actions.release.${effect}`), action, choices, ...terms }] : [];
  const hazards = [
    ...offerOf("freeze", "ancient.roll", { attribute: "dexterity", ability: "athletics" }, { repeats: true }),
    ...offerOf("smoke", "ancient.soak", { amount: 1, kind: "lethal", soak: false }, { repeats: true }),
  ];
  if (isAimed) return hazards;
  const { limit } = spell;
  return [
    ...hazards,
    ...offerOf("heal", "ancient.heal", healingOf({ ...spell, rows }), { limit }),
    ...offerOf("decay", "ancient.decay", {}, { limit }),
  ];
}

export function targetsBought(rows: readonly AspectRow[]): number {
  return Math.max(1, amountOf(rows, "targets"));
}

/** Text, "Effects of Upgrading": a battle group counts as its Size in targets. That is plain to see, so it is no secret. */
export function scopeWarnings(circle: number, rows: readonly AspectRow[], targets: readonly Character[]): string[] {
  const sizes = targets.map(({ system }) => system.size);
  const needed = sizes.reduce((sum, size) => sum + Math.max(1, size), 0);
  const bought = targetsBought(rows);
  const isTooBig = sizes.some((size) => size > largestGroup(circle));
  return [...warnIf(needed > bought, "tooManyTargets", { needed, bought }), ...warnIf(isTooBig, "groupTooBig")];
}
