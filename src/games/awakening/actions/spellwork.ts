// What a spell does once it has been cast, the first time or any other.
import type { Outcome, Request } from "../../../core/actions/action";
import { adjust, set } from "../../../core/ledger/change";
import type { Character, Spell } from "../characters";
import { mostSpellDamage } from "../rules/harm";
import { warnIf } from "../words";
import { next } from "./requests";

type Working = Pick<Spell["system"], "major" | "damage" | "heal" | "healed" | "limit">;

/** Healing that is aimed at nobody is for its caster, and so is that of a spell that also hurts. */
function patients(caster: Character, { heal, damage }: Working, targets: Character[]): Character[] {
  if (heal === 0) return [];
  return damage > 0 || targets.length === 0 ? [caster] : targets;
}

export function healsCaster(caster: Character, spell: Working, targets: Character[]): boolean {
  return patients(caster, spell, targets).includes(caster);
}

export function spellRequests(caster: Character, spell: Working, targets: Character[]): Request[] {
  return [
    ...(spell.damage > 0 ? targets : []).map((each) => next("harm", each, { amount: spell.damage })),
    ...patients(caster, spell, targets).map((each) => next("heal", each, { amount: spell.heal })),
  ];
}

export function spellWarnings(caster: Character, spell: Working, targets: Character[]): string[] {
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
  caster: Character,
  spell: Spell,
  targets: Character[],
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
