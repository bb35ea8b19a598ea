import { isItem, itemsOf, packEntries } from "../../core/items";
import { isSame } from "../../core/json";
import { adjust, type Change } from "../../core/ledger/change";
import { storedNumber, storedValue } from "../../core/ledger/values";
import { loadDocument } from "../../core/lookup";
import { type AnyActor, rosterOf } from "../../core/roster";
import { DEAD } from "../../core/statuses";
import { CharacterModel } from "./data/character";
import { deny, warnIf } from "./words";

export type Character = Actor.OfType<"ancientSorcerer" | "ancientNpc">;
export type School = Item.OfType<"ancientSchool">;
export type Spell = Item.OfType<"ancientSpell">;

export const WILLPOWER = "system.willpower.value";
export const [INCAPACITATED, ENGULFED, BLINDED] = ["incapacitated", "engulfed", "blinded"];

export function isCharacter(actor: AnyActor): actor is Character {
  return actor?.system instanceof CharacterModel;
}

export const { asCharacter, picked, everyone, othersTargeted, whoField, othersField, partyField } = rosterOf(
  "ancient",
  isCharacter,
);

type Ability = { rating: number; steady: boolean; doubled: boolean };

export function abilityOf({ abilities }: { abilities: Record<string, Ability> }, id: string): Ability | undefined {
  return abilities[id];
}

export function ratingOf(actor: Character, ability: string): number {
  return abilityOf(actor.system, ability)?.rating ?? 0;
}

export function scoreOf(actor: Character, attribute: string): number {
  const scores: Record<string, number> = actor.system.attributes;
  return scores[attribute] ?? 0;
}

export function willpowerLeft(actor: Character): number {
  return storedNumber(actor, WILLPOWER);
}

/**
 * An actor's spells in these states, or in any. An unlinked token shows its original's items, but of those
 * spells it has only the pre-cast ones: the rest are the original's own castings.
 */
export function spellsOf(actor: Character, ...states: Spell["system"]["state"][]): Spell[] {
  const original = game.actors.get(actor.token?.actorId ?? "");
  return itemsOf(actor, "ancientSpell").filter((spell) => {
    const { state } = spell.system;
    const twin = state !== "held" && original?.items.get(spell.id ?? "");
    const isInherited = twin && isSame(storedValue(twin, "system"), storedValue(spell, "system"));
    return !isInherited && (states.length === 0 || states.includes(state));
  });
}

export function committedBy(actor: Character): number {
  return spellsOf(actor).reduce((sum, { system }) => sum + system.committed, 0);
}

/** Gives Willpower back, up to the rating less what stays committed. `freed` points are ceasing to be. */
export function regain(actor: Character, points: number, freed = 0): Change & { by: number } {
  const room = actor.system.willpower.max - committedBy(actor) + freed - willpowerLeft(actor);
  const by = Math.max(0, Math.min(points, room));
  return { ...adjust(actor, WILLPOWER, by), by };
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings({ statuses, name }: Character): string[] {
  return warnIf(
    [DEAD, INCAPACITATED, ENGULFED].some((id) => statuses.has(id)),
    "down",
    { name },
  );
}

/** The schools that this user may read, in the world and in compendia. The world's stand in for their namesakes. */
export function schoolIndex(): { uuid: string; name: string }[] {
  const inPacks = packEntries("ancientSchool");
  const inWorld = game.items.filter(
    (item) => item.type === "ancientSchool" && item.testUserPermission(game.user, "OBSERVER"),
  );
  const byName = new Map([...inPacks, ...inWorld].map(({ uuid, name }) => [name ?? "", uuid]));
  return [...byName].map(([name, uuid]) => ({ name, uuid })).toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function loadSchool(uuid: string): Promise<School> {
  const school = await loadDocument(uuid);
  return isItem(school, "ancientSchool") ? school : deny("noSchool");
}
