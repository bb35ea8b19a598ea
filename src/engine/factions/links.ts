// A faction's people and places, and the other factions that it has dealings with.
import { valueAt } from "../data/paths";
import { itemTraits } from "../games/registry";
import { byName } from "../text/format";
import { refuse } from "../text/refusal";
import { canSee, thoseAwareOf } from "../visibility/visibility";
import type { Doc } from "../world/documents";
import { isDoc } from "../world/lookup";
import { publicName } from "../world/tokens";
import { splitUuid } from "../world/uuid";
import type { Viewer, World } from "../world/world";
import { type Faction, type FactionLink, factionsIn, type LinkKind } from "./factions";

export const LINKED = ["Actor", "Item", "Scene", "JournalEntry"] as const;

/** What a link leads to in the world. The world's copy of a compendium's entry stands in for it. */
export function findLinked(world: World, uuid: string): Doc | null {
  if (!uuid.startsWith("Compendium.")) return world.find(uuid);
  const { documentName, id } = splitUuid(uuid);
  const copies: Doc[] = LINKED.flatMap((name) => (name === documentName ? world.all(name) : []));
  const isCopy = (each: Doc): boolean => valueAt(each, "_stats.compendiumSource") === uuid;
  return world.find(`${documentName}.${id}`) ?? copies.find(isCopy) ?? null;
}

/** What a document, or an entry in a compendium's index, would be to a faction. */
export function linkKindOf(documentName: string, type = ""): LinkKind | undefined {
  if (documentName === "Actor") return "person";
  if (documentName === "Item") return type === "faction" ? type : itemTraits(type).isPlace ? "place" : undefined;
  return documentName === "Scene" || documentName === "JournalEntry" ? "place" : undefined;
}

function kindOf(document: Doc | null): LinkKind | undefined {
  return document ? linkKindOf(document.documentName, isDoc(document, "Item") ? document.type : "") : undefined;
}

function identityOf(world: World, { uuid }: { uuid: string }): string {
  return findLinked(world, uuid)?.uuid ?? uuid;
}

function takenBy(world: World, faction: Faction): Set<string> {
  return new Set([faction, ...faction.system.links].map((each) => identityOf(world, each)));
}

/** What the world has of a kind, and the faction has no link to yet. */
export function linkable(world: World, faction: Faction, kind: LinkKind): Doc[] {
  const taken = takenBy(world, faction);
  return LINKED.flatMap((name): Doc[] => world.all(name).toSorted(byName)).filter(
    (each) => kindOf(each) === kind && !taken.has(each.uuid),
  );
}

/** A link that nobody has been shown, or a refusal. */
export function newLink(world: World, faction: Faction, target: Doc | null): FactionLink {
  const kind = kindOf(target);
  if (!target || !kind) return refuse("factions.notLinkable");
  if (takenBy(world, faction).has(identityOf(world, target))) refuse("factions.linked", { name: target.name });
  const name = isDoc(target, "Actor") ? publicName(world, target) : target.name;
  return { uuid: target.uuid, kind, name, note: "", standing: "neutral", revealed: false };
}

/** The factions that this user knows to have a link to something. */
export function factionsLinkedTo(viewer: Pick<Viewer, "world" | "user">, target: Doc): Faction[] {
  const { world, user } = viewer;
  const identity = identityOf(world, target);
  return factionsIn(world).filter(
    (faction) =>
      canSee(viewer, thoseAwareOf(faction)) &&
      faction.system.links.some((link) => (user.isGM || link.revealed) && identityOf(world, link) === identity),
  );
}
