// Moving an item from one actor to another. Foundry can only create and delete, so this makes the two stand or fall together.
import { entriesOf, readCard } from "../chat/record";
import { isRecord } from "../json";
import { type Changeable, createAll, everyActor, findDocument, owns, updatePaths } from "../lookup";
import { type Entry, splitUuid } from "./change";
import { checkStillApplier } from "./claim";

type Move = Extract<Entry, { kind: "move" }>;

/** The item goes back as it is now, unless it has gone from where it was put. */
export function reverseMove(move: Move): Move | "missed" {
  const canReturn = findDocument(move.into) && findDocument(splitUuid(move.doc).parent) && !findDocument(move.doc);
  return canReturn
    ? { ...move, doc: move.into, into: move.doc, sort: move.sortBefore, sortBefore: move.sort }
    : "missed";
}

/** Where a document is now, following the moves on cards that stand. */
export function afterMoves(uuid: string): Changeable | null {
  const here = findDocument(uuid);
  // Only what an actor carries can move, and reading every card is slow.
  if (here || !/\.Item\.\w+$/.test(uuid)) return here;
  const standing = game.messages.contents.flatMap((card) => readCard(card) ?? []).filter(({ undoneBy }) => !undoneBy);
  const entries = standing.flatMap(({ steps }) => steps.flatMap(entriesOf));
  // Cards are in order, so each move is met after the one that it follows.
  return findDocument(
    entries.reduce((at, entry) => (entry.kind === "move" && entry.doc === at ? entry.into : at), uuid),
  );
}

/** Makes a move, or finishes one that another applier began. Gives whether the item has moved. */
export async function writeMove({ doc, into, sort }: Move): Promise<boolean> {
  const { parent, documentName, id } = splitUuid(into);
  const [original, receiver] = [findDocument(doc), findDocument(parent)];
  if (!original || !receiver) return findDocument(into) !== null;
  try {
    if (!findDocument(into)) await createAll(documentName, receiver, [{ ...original.toObject(), _id: id, sort }]);
    if (findDocument(into)) {
      await relink(doc, into);
      await original.delete();
    }
  } finally {
    checkStillApplier();
    if (findDocument(doc)) {
      await relink(into, doc);
      await findDocument(into)?.delete();
    }
  }
  return findDocument(into) !== null;
}

/** Points whatever names one uuid at another, such as a mage's chosen grimoire or an entry in a diagram. */
async function relink(from: string, to: string): Promise<void> {
  const actors = everyActor();
  const documents: Changeable[] = [...game.items.contents, ...actors.flatMap((each) => [each, ...each.items.contents])];
  // A whole value or a link in text. A token's item has a uuid that ends in the original's.
  const mention = new RegExp(`(?<=["[])${from.replaceAll(".", "\\.")}(?=["\\]])`, "g");
  for (const document of documents.filter((each) => owns(game.user, each))) {
    const stored: unknown = foundry.utils.getProperty(document._source, "system");
    const changes = Object.entries(isRecord(stored) ? stored : {}).flatMap(([key, value]): [string, unknown][] => {
      const json = JSON.stringify(value ?? null);
      const linked = json.replaceAll(mention, to);
      return linked === json ? [] : [[`system.${key}`, JSON.parse(linked)]];
    });
    if (changes.length > 0) await updatePaths(document, Object.fromEntries(changes));
  }
}
