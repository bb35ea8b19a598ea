// What a spell does once it has been cast, the first time or any other.
import {
  type ActionRequest,
  type ActorDoc,
  adjust,
  automaticRequest,
  type Change,
  itemsOf,
  type Ref,
  set,
} from "../../../engine";
import type { Spell } from "../characters";
import { mostSpellDamage } from "../harm/rules";
import { localize, warnIf } from "../strings";

type Effect = Pick<Spell["system"], "major" | "damage" | "heal" | "healed" | "limit">;

/** Text, "Known Spells": one from the Major Arcana is a Design, and any other a Cantrip. */
export function spellKind(major: boolean): string {
  return localize(major ? "design" : "cantrip");
}

/** The names of those whose effect still holds. */
export function lastingSpells(actor: ActorDoc): string[] {
  return itemsOf(actor, "awakeningSpell").flatMap(({ name, system }) => (system.lasting ? name : []));
}

/** Text, "Major Arcana Spells": damage is dealt once, and never lingers. Nor does healing. */
export function isInstant({ damage, heal }: Effect): boolean {
  return damage + heal > 0;
}

/** Our ruling: a spell that also hurts heals its caster. So does one that is aimed at nobody. */
function patientsOf(caster: Ref, { heal, damage }: Effect, targets: readonly string[]): readonly string[] {
  if (heal === 0) return [];
  return damage > 0 || targets.length === 0 ? [caster.uuid] : targets;
}

export function healsCaster(caster: Ref, effect: Effect, targets: readonly string[]): boolean {
  return patientsOf(caster, effect, targets).includes(caster.uuid);
}

export function spellRequests(caster: Ref, effect: Effect, targets: readonly string[]): ActionRequest[] {
  const { damage, heal } = effect;
  const victims = damage > 0 ? targets : [];
  return [
    ...victims.map((uuid) => automaticRequest("awakening.harm", { uuid }, { amount: damage })),
    ...patientsOf(caster, effect, targets).map((uuid) =>
      automaticRequest("awakening.heal", { uuid }, { amount: heal }),
    ),
  ];
}

/** Text, "Casting and Minor Arcana Spells": a Cantrip neither hurts nor heals, but for a few self-heals. */
export function spellWarnings(caster: Ref, effect: Effect, targets: readonly string[]): string[] {
  const { major, damage, heal, healed, limit } = effect;
  const isSelfHeal = healsCaster(caster, effect, targets);
  const most = mostSpellDamage(targets.length);
  return [
    ...warnIf(!major && (damage > 0 || (heal > 0 && !isSelfHeal)), "minorLasting"),
    ...warnIf(damage > most, "spellDamage", { most }),
    ...warnIf(isSelfHeal && healed >= limit, "selfHeal", { limit }),
  ];
}

export interface SpellOutcome {
  changes: Change[];
  requests: ActionRequest[];
}

/** What a Known Spell does when it works. */
export function spellOutcome(caster: Ref, spell: Spell, targets: readonly string[]): SpellOutcome {
  const { system } = spell;
  const changes: Change[] = [];
  if (system.major && !isInstant(system)) changes.push(set(spell, "system.lasting", true));
  if (healsCaster(caster, system, targets)) changes.push(adjust(spell, "system.healed", 1));
  return { changes, requests: spellRequests(caster, system, targets) };
}
