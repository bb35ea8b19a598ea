// What a released spell does to others.
import {
  type ActionRequest,
  automaticRequest,
  conditionRequests,
  conditionsOffer,
  type Data,
  deadWarnings,
  defineConsequence,
  type Offer,
  PendingCondition,
  type Preview,
  type Ref,
  request,
  staking,
  type Trigger,
  triggeredBy,
  type World,
} from "../../../engine";
import { aspectCap, type Character, isSameSide, pickedCharacters } from "../characters";
import { preset } from "../conditions/rules";
import { damagePool } from "../harm/damage";
import type { Harm } from "../health";
import { successChart } from "../pools/odds";
import { mayResist, resistanceRequest, resistsInSecret, type SpellInEffect } from "../resisting/resistance";
import { type Ability, essenceOf } from "../scores";
import { amountOf, type AspectRow, type Effect, hasEffect } from "../spells/aspects";
import { broughtBy } from "../spells/carried";
import { luckDice, mark, type Marking } from "../spells/marks";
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
  luck: Marking["luck"];
  /** It comes out of a potion. */
  isDrunk: boolean;
  /** How many it can be applied to, if it was aimed at nobody. */
  limit?: number;
}

function healingOf({ rows, uuid }: SpellInEffect): Data {
  return { amount: amountOf(rows, "heal"), kind: harmOf(rows), spell: uuid };
}

/** A spell that does no damage can't be soaked, so it hits all its targets. */
function conditionsFor(caster: Ref, spell: SpellAsReleased, ...triggers: Trigger[]): PendingCondition[] {
  const isHarmless = amountOf(spell.rows, "damage") === 0 && triggers.includes("targets");
  return triggeredBy(broughtBy(caster, spell), ...triggers, ...(isHarmless ? (["hit"] as const) : []));
}

function blastOf(caster: Character, spell: SpellAsReleased, targets: readonly string[]): Data {
  const { uuid, rows, ability, limit } = spell;
  return {
    dice: amountOf(rows, "damage"),
    cap: damageCap(caster, ability),
    kind: harmOf(rows),
    engulf: hasEffect(rows, "engulf"),
    blind: hasEffect(rows, "blind"),
    spell: uuid,
    targets,
    ...(limit && { limit }),
    ...staking(conditionsFor(caster, spell, "hit")),
  };
}

/** Our ruling: nobody is asked to resist healing that they drink, or healing or good luck from their own side. */
function isWelcome(caster: Character, spell: SpellAsReleased, target: Character): boolean {
  const { rows, isDrunk } = spell;
  const isKind = (hasEffect(rows, "heal") || luckDice(caster, spell, target) > 0) && !hasEffect(rows, "damage");
  return target.uuid === caster.uuid || (isKind && (isDrunk || isSameSide(caster, target)));
}

/** One target's conditions, and their chance to resist. One who has no such chance has failed it. */
function rowsFor(caster: Character, spell: SpellAsReleased, target: Character): ActionRequest[] {
  const atStake = conditionsFor(caster, spell, "failedSave");
  const struggle =
    mayResist(spell, target) && !isWelcome(caster, spell, target)
      ? [resistanceRequest(caster, spell, target, atStake)]
      : conditionRequests(target, atStake).map((each) => ({ ...each, secret: resistsInSecret(spell, target) }));
  return [...conditionRequests(target, conditionsFor(caster, spell, "targets")), ...struggle];
}

/** Who may resist hangs on what each target is, and a GM can overrule who they were. */
export const affectTargets = defineConsequence(
  (world, caster: Character, spell: SpellAsReleased, uuids: readonly string[], isPrivate: boolean) => {
    const { rows, uuid } = spell;
    const targets = pickedCharacters(world, uuids);
    const requests = [
      ...conditionRequests(caster, conditionsFor(caster, spell, "user")),
      ...targets.flatMap((target) => rowsFor(caster, spell, target)),
    ];
    if (amountOf(rows, "damage") > 0)
      requests.push(automaticRequest("ancient.damage", caster, blastOf(caster, spell, uuids)));
    if (hasEffect(rows, "heal"))
      requests.push(...targets.map((target) => request("ancient.heal", target, healingOf(spell))));
    if (hasEffect(rows, "decay"))
      requests.push(...targets.map((target) => request("ancient.decay", target, { spell: uuid })));
    return { requests, changes: targets.flatMap((target) => mark(world, caster, { ...spell, isPrivate }, target)) };
  },
);

/** What the spell leaves for anyone who walks into it (text, "Special Effects"), and what was aimed at nobody yet. */
export function effectOffers(world: World, caster: Ref, spell: SpellAsReleased, isAimed: boolean): Offer[] {
  const rows = spell.isLasting ? (findSpell(world, spell.uuid)?.system.rows ?? []) : spell.rows;
  const offerOf = (effect: Effect, action: string, choices: Data, terms: Partial<Offer>): Offer[] =>
    hasEffect(rows, effect) ? [{ label: localize(`actions.release.${effect}`), action, choices, ...terms }] : [];
  // Our ruling: whoever slips on the ice has fallen.
  const slip = staking([{ ...preset("fallen"), trigger: "failedSave", game: "ancient" }]);
  const hazards = [
    ...offerOf("freeze", "ancient.roll", { attribute: "dexterity", ability: "athletics", ...slip }, { repeats: true }),
    ...offerOf("smoke", "ancient.soak", { amount: 1, kind: "lethal", soak: false }, { repeats: true }),
  ];
  if (isAimed) return hazards;
  const { limit } = spell;
  const isOver = spell.isLasting && !findSpell(world, spell.uuid);
  const late = isOver ? [] : conditionsOffer(conditionsFor(caster, spell, "targets", "failedSave"));
  return [
    ...hazards,
    ...offerOf("heal", "ancient.heal", healingOf({ ...spell, rows }), { limit }),
    ...offerOf("decay", "ancient.decay", {}, { limit }),
    ...late.map((offer) => ({ ...offer, limit })),
  ];
}

export function targetsBought(rows: readonly AspectRow[]): number {
  return Math.max(1, amountOf(rows, "targets"));
}

/** Text, "Effects of Upgrading": a battle group counts as its Size in targets. That is plain to see, so it is no secret. */
export function targetsNeeded(targets: readonly Character[]): number {
  return targets.reduce((sum, { system }) => sum + Math.max(1, system.size), 0);
}

/** Other effects can work on a corpse. */
export function corpseWarnings(world: World, rows: readonly AspectRow[], targets: readonly string[]): string[] {
  const needsLife = hasEffect(rows, "damage") || hasEffect(rows, "heal");
  return needsLife ? deadWarnings(world, pickedCharacters(world, targets)) : [];
}

export function scopeWarnings(circle: number, rows: readonly AspectRow[], targets: readonly Character[]): string[] {
  const needed = targetsNeeded(targets);
  const bought = targetsBought(rows);
  const isTooBig = targets.some(({ system }) => system.size > largestGroup(circle));
  return [...warnIf(needed > bought, "tooManyTargets", { needed, bought }), ...warnIf(isTooBig, "groupTooBig")];
}
