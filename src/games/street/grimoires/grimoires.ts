import {
  byName,
  canSee,
  isItem,
  type ItemOf,
  itemsOf,
  observersOf,
  oldestFirst,
  type Viewer,
  type World,
} from "../../../engine";
import type { Spell } from "../characters";
import { refuse } from "../strings";

export type Grimoire = ItemOf<"streetGrimoire">;

type Chooser = Pick<Viewer, "world" | "user">;

export function asGrimoire(document: unknown): Grimoire {
  return isItem(document, "streetGrimoire") ? document : refuse("noGrimoire");
}

/** A grimoire that the GM has imported stands in for the compendium's, wherever that is named. */
function standInFor(world: World, uuid: string): Grimoire | undefined {
  if (!uuid.startsWith("Compendium.")) return undefined;
  return oldestFirst(world, "streetGrimoire").find(({ _stats }) => _stats.compendiumSource === uuid);
}

export async function loadGrimoire(world: World, uuid: string): Promise<Grimoire | null> {
  const document: unknown = standInFor(world, uuid) ?? (await world.load(uuid));
  return isItem(document, "streetGrimoire") ? document : null;
}

/** The world's grimoires that this user may choose: those that are offered, and those that stand in for a compendium's. */
function worldChoices(chooser: Chooser): Grimoire[] {
  const { world } = chooser;
  const standIns = new Set(world.packEntries("streetGrimoire").map(({ uuid }) => standInFor(world, uuid)));
  return oldestFirst(world, "streetGrimoire").filter(
    (each) => canSee(chooser, observersOf(each)) || standIns.has(each),
  );
}

/** The grimoires that this user may choose, in the world and in compendia. */
export async function availableGrimoires(chooser: Chooser): Promise<Grimoire[]> {
  const { world } = chooser;
  const inPacks = await Promise.all(world.packEntries("streetGrimoire").map(({ uuid }) => loadGrimoire(world, uuid)));
  const grimoires = new Set([...worldChoices(chooser), ...inPacks.filter((each) => each !== null)]);
  return [...grimoires].toSorted(byName);
}

/** Whether this is a grimoire that the user may choose, or a spell in one of those or in one that they carry. */
export function mayRead(chooser: Chooser, uuid: string): boolean {
  const observed = chooser.world.all("Actor").filter((actor) => canSee(chooser, observersOf(actor)));
  const carried = observed.flatMap((actor) => itemsOf(actor, "streetGrimoire"));
  return [...worldChoices(chooser), ...carried].some((each) => each.uuid === uuid || each.system.spells.includes(uuid));
}

/** The uuids of the spells and tables that the world's other grimoires use. */
export function linkedElsewhere(world: World, { uuid }: Grimoire): Set<string> {
  const others = oldestFirst(world, "streetGrimoire").filter((each) => each.uuid !== uuid);
  return new Set(others.flatMap(({ system }) => [...system.spells, system.catastrophes]));
}

/** The spells of a grimoire that still exist. */
export async function spellsIn(world: World, grimoire: Grimoire): Promise<Spell[]> {
  const documents: unknown[] = await Promise.all([...new Set(grimoire.system.spells)].map((uuid) => world.load(uuid)));
  return documents.filter((document) => isItem(document, "streetSpell"));
}
