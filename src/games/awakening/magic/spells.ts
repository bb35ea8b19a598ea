// What a spell does once it has been cast, the first time or any other.
import {
  type ActionRequest,
  type ActorDoc,
  automaticRequest,
  type Change,
  type Guarded,
  itemsOf,
  type PendingCondition,
  type World,
} from "../../../engine";
import { type Character, findCharacter, type Spell } from "../characters";
import { defenderOf, endGuard, guardWarnings } from "../fighting/guards";
import { mostSpellDamage } from "../harm/rules";
import { gainFrom } from "../harm/vitals";
import { localize, warnIf } from "../strings";

type Stored = Pick<Spell["system"], "major" | "damage" | "heal" | "lesserDamage" | "lesserHeal" | "healed" | "limit">;
/** A spell in one of its two forms. */
type Effect = Omit<Stored, "lesserDamage" | "lesserHeal">;

/** Text, "Known Spells": one from the Major Arcana is a Design, and any other a Cantrip. */
export function spellKind(major: boolean): string {
  return localize(major ? "design" : "cantrip");
}

/** Text, "Known Spells": one that is cast again has less power. Our ruling: by default half, rounded up. */
export function weakened(amount: number): number {
  return Math.ceil(amount / 2);
}

export function lesserForm({ major, damage, heal, lesserDamage, lesserHeal, healed, limit }: Stored): Effect {
  return { major, healed, limit, damage: lesserDamage ?? weakened(damage), heal: lesserHeal ?? weakened(heal) };
}

/** The names of those whose effect still holds. */
export function lastingSpells(actor: ActorDoc): string[] {
  return itemsOf(actor, "awakeningSpell").flatMap(({ name, system }) => (system.lasting ? name : []));
}

/** Text, "Major Arcana Spells": damage is dealt once, and never lingers. Nor does healing. */
export function isInstant({ damage, heal }: Pick<Effect, "damage" | "heal">): boolean {
  return damage + heal > 0;
}

/** One casting of a spell. */
export interface Spellwork {
  world: World;
  caster: Character;
  effect: Effect;
  targets: readonly string[];
  /** Those that it carries, in this form. */
  conditions: readonly PendingCondition[];
}

/** Our ruling: a spell that also hurts heals its caster. So does one that is aimed at nobody. */
function patientsOf({ caster, effect: { heal, damage }, targets }: Spellwork): readonly string[] {
  if (heal === 0) return [];
  return damage > 0 || targets.length === 0 ? [caster.uuid] : targets;
}

/** Text, "Fighting Abilities": a Defender takes any attack. Our ruling: a spell is one if it deals damage. */
function victimsOf({ world, caster, effect, targets }: Spellwork): { target: Character; defender?: Character }[] {
  const victims = effect.damage > 0 ? targets.flatMap((uuid) => findCharacter(world, uuid) ?? []) : [];
  return victims.map((target) => ({ target, defender: defenderOf(world, target, caster) }));
}

/** The damage of a spell that is aimed at nobody, which a mixed fight offers to the other games' characters. */
export function looseHarm(targets: readonly string[], damage: number): number | undefined {
  return targets.length === 0 && damage > 0 ? damage : undefined;
}

/** One that would give nothing back is not used up. */
export function usesSelfHeal(work: Spellwork): boolean {
  const { caster, effect } = work;
  const willBeHurt = victimsOf(work).some(({ target }) => target.uuid === caster.uuid);
  return patientsOf(work).includes(caster.uuid) && (willBeHurt || gainFrom(caster, effect.heal) > 0);
}

/** The uuids of whoever it reaches: its targets, or the Defenders who step in. */
export function reachedBy(work: Spellwork): readonly string[] {
  if (work.effect.damage === 0) return work.targets;
  return [...new Set(victimsOf(work).map(({ target, defender = target }) => defender.uuid))];
}

/** Text, "Casting and Minor Arcana Spells": a Cantrip neither hurts nor heals, but for a few self-heals. */
export function spellWarnings(work: Spellwork): Guarded<string | undefined>[] {
  const { major, damage, heal, healed, limit } = work.effect;
  const isSelfHeal = patientsOf(work).includes(work.caster.uuid);
  const most = mostSpellDamage(work.targets.length);
  return [
    ...warnIf(!major && (damage > 0 || (heal > 0 && !isSelfHeal)), "minorLasting"),
    ...warnIf(damage > most, "spellDamage", { count: most }),
    ...warnIf(isSelfHeal && healed >= limit, "selfHeal", { limit }),
    ...warnIf(work.targets.length === 0 && work.conditions.some(({ trigger }) => trigger !== "user"), "unaimed"),
    // Text, "Major Arcana Spells": none lasts beyond Chapter End.
    ...warnIf(
      work.conditions.some(({ unit }) => unit === "days" || unit === "open"),
      "outlasts",
    ),
    ...victimsOf(work).flatMap(({ defender }) => guardWarnings(work.world, defender)),
  ];
}

export interface SpellOutcome {
  changes: Change[];
  requests: ActionRequest[];
}

/** The damage and healing of a spell that works, and the guards that it uses up. */
export function touch(work: Spellwork): SpellOutcome {
  const { damage, heal } = work.effect;
  const victims = victimsOf(work);
  return {
    changes: victims.flatMap(({ target, defender }) => (defender ? endGuard(work.world, target) : [])),
    requests: [
      ...victims.map(({ target, defender = target }) =>
        automaticRequest("awakening.harm", defender, { amount: damage }),
      ),
      ...patientsOf(work).map((uuid) => automaticRequest("awakening.heal", { uuid }, { amount: heal })),
    ],
  };
}
