import {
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
import type { School, Spell } from "../characters";
import { refuse } from "../strings";

/** The schools that this user may read, in the world and in compendia. The world's stand in for their namesakes. */
export function availableSchools(chooser: Pick<Viewer, "world" | "user">): PackEntry[] {
  const { world } = chooser;
  const inWorld = world
    .all("Item")
    .filter((item) => item.type === "ancientSchool" && canSee(chooser, observersOf(item)));
  const byName = new Map([...world.packEntries("ancientSchool"), ...inWorld].map(({ uuid, name }) => [name, uuid]));
  return [...byName].map(([name, uuid]) => ({ name, uuid })).toSorted((a, b) => a.name.localeCompare(b.name));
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
