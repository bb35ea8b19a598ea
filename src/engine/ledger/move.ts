// Moving an item from one actor to another. Foundry can only create and delete, so this makes the two stand or fall together.
import { entriesOf, readCard } from "../cards/record";
import type { EntryOf } from "../changes/entry";
import { isRecord } from "../data/json";
import { valueAt } from "../data/paths";
import type { Doc } from "../world/documents";
import { everyActor, owns } from "../world/lookup";
import { sourceAt } from "../world/stacks";
import { splitUuid } from "../world/uuid";
import type { World } from "../world/world";
import type { ApplierTab } from "./tab";

type Move = EntryOf<"move">;

/** The item goes back as it is now, unless it has gone from where it was put. */
export function reverseMove(world: World, move: Move): Move[] | "missed" {
  const canReturn = world.find(move.into) && world.find(splitUuid(move.doc).parent) && !world.find(move.doc);
  const back = { ...move, doc: move.into, into: move.doc, sort: move.sortBefore, sortBefore: move.sort };
  return canReturn ? [move.worn === undefined ? back : { ...back, worn: !move.worn }] : "missed";
}

/** Where a document is now, following the moves on cards that stand. */
export function findAfterMoves(world: World, uuid: string): Doc | null {
  const here = world.find(uuid);
  // Only what an actor carries can move, and reading every card is slow.
  if (here || !/\.Item\.\w+$/.test(uuid)) return here;
  const records = world.all("ChatMessage").flatMap((card) => readCard(card) ?? []);
  const entries = records.filter(({ undoneBy }) => !undoneBy).flatMap(({ steps }) => steps.flatMap(entriesOf));
  // Cards are in order, so each move is met after the one that it follows.
  return world.find(entries.reduce((at, entry) => (entry.kind === "move" && entry.doc === at ? entry.into : at), uuid));
}

/** Makes a move, or finishes one that another applier began. Gives whether the item has moved. */
export async function writeMove(tab: ApplierTab, move: Move): Promise<boolean> {
  const { doc, into } = move;
  const { world } = tab;
  const { parent, documentName } = splitUuid(into);
  const [original, receiver] = [world.find(doc), world.find(parent)];
  if (!original || !receiver) return world.find(into) !== null;
  try {
    if (!world.find(into)) await world.create(documentName, receiver, [sourceAt(original.toObject(), into, move)]);
    if (world.find(into)) {
      await relink(tab, doc, into);
      await world.delete([original]);
    }
  } finally {
    tab.checkStillApplier();
    const copy = world.find(into);
    if (world.find(doc)) {
      await relink(tab, into, doc);
      if (copy) await world.delete([copy]);
    }
  }
  return world.find(into) !== null;
}

/** Points whatever names one uuid at another, such as a mage's chosen grimoire or an entry in a diagram. */
async function relink({ world, user }: ApplierTab, from: string, to: string): Promise<void> {
  const documents = [...world.all("Item"), ...everyActor(world).flatMap((each) => [each, ...each.items.contents])];
  // A whole value or a link in text. A token's item has a uuid that ends in the original's.
  const mention = new RegExp(`(?<=["[])${from.replaceAll(".", "\\.")}(?=["\\]])`, "g");
  for (const document of documents.filter((each) => owns(user, each))) {
    const stored = valueAt(document._source, "system");
    const changes = Object.entries(isRecord(stored) ? stored : {}).flatMap(([key, value]): [string, unknown][] => {
      const json = JSON.stringify(value ?? null);
      const linked = json.replaceAll(mention, to);
      return linked === json ? [] : [[`system.${key}`, JSON.parse(linked)]];
    });
    if (changes.length > 0) await world.update([{ document, changes: Object.fromEntries(changes) }]);
  }
}
