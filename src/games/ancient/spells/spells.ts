// Finding spells, and ending them.
import {
  adjust,
  type Change,
  type ChangeOf,
  type Choosing,
  findActor,
  findItem,
  isConcealed,
  isNamedBy,
  isSame,
  itemsOf,
  remove,
  storedValue,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacter, type Spell, WILLPOWER, willpowerLeft } from "../characters";
import { refuse } from "../strings";
import { liftSpells } from "./lifting";
import type { SpellState } from "./rules";
import { vacate } from "./slots";

/**
 * An actor's spells in these states, or in any. An unlinked token shows its original's items, but of those
 * spells it has only the pre-cast ones: the rest are the original's own castings.
 */
export function spellsOf(world: World, actor: Character, ...states: SpellState[]): Spell[] {
  const original = actor.token && findActor(world, `Actor.${actor.token.actorId}`);
  const isOriginals = (spell: Spell): boolean => {
    const twin = original?.items.get(spell.id);
    return twin !== undefined && isSame(storedValue(twin, "system"), storedValue(spell, "system"));
  };
  return itemsOf(actor, "ancientSpell")
    .filter(({ system }) => states.length === 0 || states.includes(system.state))
    .filter((spell) => spell.system.state === "held" || !isOriginals(spell));
}

export function findSpell(world: World, uuid: string): Spell | undefined {
  return findItem(world, "ancientSpell", uuid);
}

/** One of the actor's spells, or a refusal. With no id or uuid, it is the one that they are shaping. */
export function ownSpell(world: World, actor: Character, reference: string): Spell {
  if (!reference) return spellsOf(world, actor, "shaping")[0] ?? refuse("noSpell");
  return spellsOf(world, actor).find((spell) => isNamedBy(spell, reference)) ?? refuse("spellGone");
}

/** The spell that an action's `item` names, before its choices have been checked. */
export function spellBeingChosen({ world, actor, choices: { item } }: Choosing<Character>): Spell {
  return ownSpell(world, actor, typeof item === "string" ? item : "");
}

export function casterOf(spell: Spell): Character {
  return asCharacter(spell.actor);
}

/** Those of its targets who haven't broken free. */
export function heldBy(world: World, { system }: Spell): Character[] {
  return system.targets.flatMap((uuid) => findCharacter(world, uuid) ?? []);
}

/** An NPC's casting is the GM's secret until it is released. Those who notice it see only their own rows. */
export function castsInSecret(actor: Character): boolean {
  return !actor.hasPlayerOwner;
}

/** Whether a public card would tell the table of a spell, or of a caster, that it doesn't know of. */
export function isSecretSpell(world: World, spell: Spell): boolean {
  const [caster, { shown }] = [casterOf(spell), spell.system];
  return isConcealed(world, caster) || (shown === "unknown" ? castsInSecret(caster) : shown === "private");
}

/** Text, "Glossary": each indefinite spell keeps 1 Willpower from its caster. */
export function committedTo(spells: readonly Spell[]): number {
  return spells.reduce((sum, { system }) => sum + system.committed, 0);
}

/** Gives Willpower back, up to the rating less what stays committed. `extraRoom` is about to be made by other changes. */
export function regainWillpower(world: World, actor: Character, points: number, extraRoom = 0): ChangeOf<"adjust"> {
  const room = actor.system.willpower.max - committedTo(spellsOf(world, actor)) - willpowerLeft(actor) + extraRoom;
  return adjust(actor, WILLPOWER, Math.max(0, Math.min(points, room)));
}

/** Takes spells off their caster's sheet, and gives nothing back. */
export function discardSpells(caster: Character, spells: readonly Spell[]): Change[] {
  return spells.flatMap((spell) => [remove(spell), ...vacate(caster, spell)]);
}

/** Ends some of one caster's spells, and frees the Willpower that was committed to them. */
export function endSpells(world: World, caster: Character, spells: readonly Spell[]): Change[] {
  const freed = committedTo(spells);
  return [...discardSpells(caster, spells), regainWillpower(world, caster, freed, freed), ...liftSpells(world, spells)];
}

export function endSpell(world: World, spell: Spell): Change[] {
  return endSpells(world, casterOf(spell), [spell]);
}
