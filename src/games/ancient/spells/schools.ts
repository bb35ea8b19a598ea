import {
  byName,
  canSee,
  copyOf,
  isItem,
  type ItemOf,
  itemsOf,
  type NewSource,
  observersOf,
  type PackEntry,
  type Viewer,
  type World,
} from "../../../engine";
import type { Character, School, Spell } from "../characters";
import { refuse } from "../strings";

/** A school, or what a compendium's index says of one. */
type Listed = PackEntry & Partial<Pick<School, "_stats">>;

function originOf({ uuid, _stats }: Listed): string {
  return uuid.startsWith("Compendium.") ? uuid : (_stats?.compendiumSource ?? uuid);
}

/** Copies of one compendium entry are one school, whatever language each is in. One that a GM wrote has only its name. */
export function isSameSchool(one: Listed, other: Listed): boolean {
  return originOf(one) === originOf(other) || one.name === other.name;
}

export function knowsSchool(actor: Character, school: Listed): boolean {
  return itemsOf(actor, "ancientSchool").some((own) => isSameSchool(own, school));
}

/** The schools that this user may read, in the world and in compendia. The world's stand in for their originals. */
export function availableSchools(chooser: Pick<Viewer, "world" | "user">): Listed[] {
  const { world } = chooser;
  const inWorld = world
    .all("Item")
    .filter((item) => item.type === "ancientSchool" && canSee(chooser, observersOf(item)));
  const inPacks = world
    .packEntries("ancientSchool")
    .filter((entry) => !inWorld.some((own) => isSameSchool(own, entry)));
  const distinct = new Map([...inPacks, ...inWorld].map((school) => [school.name, school]));
  return [...distinct.values()].toSorted(byName);
}

export async function loadSchool(world: World, uuid: string): Promise<School> {
  const school: unknown = await world.load(uuid);
  return isItem(school, "ancientSchool") ? school : refuse("noSchool");
}

/** A character's own copy of a school, which starts with no upgrades. */
export function newlyLearned(world: World, school: School): NewSource {
  return copyOf(world, school, { circle: 0 });
}

/** The school that a spell came from or that a Working gave, or else the one that has taken its name. */
export function schoolOf({ actor, system }: Spell | ItemOf<"ancientWorking">): School | undefined {
  const schools = actor ? itemsOf(actor, "ancientSchool") : [];
  return schools.find(({ id }) => id === system.school) ?? schools.find(({ name }) => name === system.schoolName);
}
