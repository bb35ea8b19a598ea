import * as v from "valibot";
import { activeCombatant, type Condition, formatList, hasHadTurn, PendingCondition, type World } from "../../../engine";
import { type Character, findCharacter } from "../characters";
import { KEPT_UP, runningOn, spellName } from "../conditions/running";
import { ROUND } from "../durations";
import { aimOf, designOf, KINDS, Recipe } from "../spells/kinds";

/** A spell on its way to someone. Its time runs from when it lands. */
export const IncomingSpell = v.object({
  id: v.string(),
  kind: v.picklist(KINDS),
  recipe: v.optional(Recipe),
  name: v.string(),
  caster: v.string(),
  /** What Protect guards against, or the uuids of the creatures that Ward names. */
  against: v.array(v.string()),
  /** In seconds, or `null` for as long as its caster keeps it up. */
  duration: v.nullable(v.number()),
  detail: v.optional(v.string()),
  /** The conditions that it brings to this character. */
  conditions: v.optional(v.array(PendingCondition)),
  /** Some conditions, on anyone, last as long as it does. */
  hasParts: v.optional(v.literal(true)),
  /** It brings only those: it is over at once, or rests on someone else. */
  passing: v.optional(v.literal(true)),
});
export type IncomingSpell = v.InferOutput<typeof IncomingSpell>;

/**
 * Our ruling: in a fight, a spell lasts out the round in which it lands before its own time starts to run. For a
 * victim who has yet to act in that round, it counts against the duration.
 */
export function untilOf(world: World, bearer: Character, spell: IncomingSpell): Condition["until"] {
  if (spell.duration === null) return KEPT_UP;
  const combatant = activeCombatant(world, bearer);
  const isCounted = !combatant || (aimOf(designOf(spell)) === "foes" && !hasHadTurn(combatant));
  return { time: world.time + (isCounted ? 0 : ROUND) + spell.duration };
}

/** Gives the spell's own time to those of these conditions that share it. */
export function timedBy(
  world: World,
  bearer: Character,
  spell: IncomingSpell,
  conditions: readonly PendingCondition[] = [],
): PendingCondition[] {
  const shared = { id: spell.id, until: untilOf(world, bearer, spell) };
  return conditions.map((each) => (each.unit === "spell" ? { ...each, spell: shared } : each));
}

/** Text, "Spell List and Casting Magic": Pain holds while its caster chants. */
export function needsChant({ kind, duration }: IncomingSpell): boolean {
  return kind === "pain" && duration === null;
}

/** Whether its caster has stopped its chant while the card waited. */
export function isCalledOff(world: World, spell: IncomingSpell): boolean {
  const caster = findCharacter(world, spell.caster);
  const chants = caster ? runningOn(caster, "chant") : [];
  return needsChant(spell) && !chants.some(({ id }) => id === spell.id);
}

export function incomingNames(world: World, spells: readonly IncomingSpell[]): string {
  const names = spells.map(({ name, caster, kind, against }) =>
    spellName(world, { name, source: caster, secret: false, terms: { kind, against } }),
  );
  return formatList(names);
}
