// What a spell does once it has been cast, the first time or any other.
import type { Outcome, Request } from "../../../core/actions/action";
import { adjust, set } from "../../../core/ledger/change";
import type { Person, Spell } from "../people";
import { mostSpellDamage } from "../rules/harm";
import { warnIf } from "../words";
import { ask } from "./shared";

type Working = Pick<Spell["system"], "major" | "damage" | "heal" | "healed" | "limit">;

/** Healing that is aimed at nobody is for its caster, and so is that of a spell that also hurts. */
function patients(caster: Person, { heal, damage }: Working, targets: Person[]): Person[] {
  if (heal === 0) return [];
  return damage > 0 || targets.length === 0 ? [caster] : targets;
}

export function healsCaster(caster: Person, spell: Working, targets: Person[]): boolean {
  return patients(caster, spell, targets).includes(caster);
}

export function spellRequests(caster: Person, spell: Working, targets: Person[]): Request[] {
  return [
    ...(spell.damage > 0 ? targets : []).map((each) => ask("harm", each, { amount: spell.damage }, true)),
    ...patients(caster, spell, targets).map((each) => ask("heal", each, { amount: spell.heal }, true)),
  ];
}

export function spellWarnings(caster: Person, spell: Working, targets: Person[]): string[] {
  const { major, damage, heal, healed, limit } = spell;
  const isSelfHeal = healsCaster(caster, spell, targets);
  const most = mostSpellDamage(targets.length);
  return [
    ...warnIf(!major && (damage > 0 || (heal > 0 && !isSelfHeal)), "minorLasting"),
    ...warnIf(damage > most, "spellDamage", { most }),
    ...warnIf(isSelfHeal && healed >= limit, "selfHeal", { limit }),
  ];
}

export function spellOutcome(
  caster: Person,
  spell: Spell,
  targets: Person[],
): Required<Pick<Outcome, "changes" | "requests">> {
  const { system } = spell;
  return {
    changes: [
      // Damage is dealt once and never lingers.
      ...(system.major && system.damage + system.heal === 0 ? [set(spell, "system.lasting", true)] : []),
      ...(healsCaster(caster, system, targets) ? [adjust(spell, "system.healed", 1)] : []),
    ],
    requests: spellRequests(caster, system, targets),
  };
}
