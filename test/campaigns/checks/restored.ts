// Check 2: undoing everything, in any order that is allowed, gives back the starting world.
import { entriesOf } from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import { describe, type Difference, differences, isWithin, kindOf } from "../state.ts";

/** An Undo can bring back something whose time is up, and the clock then makes a card. Each timer does so only once. */
export async function undoEverything(campaign: Campaign): Promise<void> {
  for (let count = -1; count < campaign.records.size;) {
    count = campaign.records.size;
    await undoWhatStands(campaign);
  }
}

async function undoWhatStands(campaign: Campaign): Promise<void> {
  const standing = () => [...campaign.records].flatMap(([id, { undoneBy }]) => (undoneBy ? [] : id));
  const order: string[] = [];
  for (const id of campaign.luck.about("undoing").shuffled(standing(), String)) {
    if (campaign.records.get(id)!.undoneBy) continue;
    order.push(String(campaign.numbers.get(id)));
    if (!(await campaign.gm.cardFor(id).undo({ withLater: true })))
      campaign.fault("can't be undone", `${campaign.cardName(id)}: ${campaign.gm.notices.at(-1)}`);
  }
  campaign.tell(`The GM undoes what stands, with later cards: ${order.join(", ")}`);
}

/**
 * An Undo leaves a person's edit as it is, with whatever it is in, and can't bring back what they have deleted.
 * Whoever moves the round also places the turn, though its number may stay the same.
 */
function isExcused(campaign: Campaign, { doc, path, from, to }: Difference): boolean {
  const root = doc.split(".", 2).join(".");
  // An encounter, and the crowds' folder, are made as an action's prerequisites, which no Undo takes back.
  if (doc === root && !path && !campaign.start.has(root) && /^(?:Combat\.|Folder\.sorceriesCrowds)/.test(root))
    return true;
  if (isKept(campaign, root)) return true;
  // What is kept stays linked to whatever brought it, such as a creature to its spell.
  if (from === "" && typeof to === "string" && campaign.world.find(to) && isKept(campaign, to)) return true;
  return placesOf(campaign, doc).some((place) =>
    campaign.edits.some((edit) =>
      path && edit.path
        ? edit.doc === place && (edit.path === path || (edit.path === "round" && path === "turn"))
        : isWithin(edit.doc, place) || isWithin(place, edit.doc),
    ),
  );
}

function isKept(campaign: Campaign, uuid: string): boolean {
  return !campaign.start.has(uuid) && hasBeenEdited(campaign, uuid);
}

/** Whether a person has edited a document or anything that has been in it, or deleted whoever something in it came from. */
export function hasBeenEdited(campaign: Campaign, uuid: string): boolean {
  const { edits, world } = campaign;
  const isStranded = (item: any) =>
    placesOf(campaign, item.uuid).some((place) =>
      edits.some(({ doc, path, to }) => !path && !to && isWithin(place, doc)),
    );
  return (
    edits.some((edit) => placesOf(campaign, edit.doc).some((place) => isWithin(place, uuid))) ||
    (world.find(uuid)?.items?.contents ?? []).some(isStranded)
  );
}

/** Each uuid that an item has had as it was handed on. */
function placesOf({ records }: Campaign, uuid: string): string[] {
  const entries = [...records.values()].flatMap(({ steps }) => steps.flatMap(entriesOf));
  const places = [uuid];
  for (const entry of [...entries, ...entries.toReversed()])
    if (entry.kind === "move" && (places.includes(entry.doc) || places.includes(entry.into)))
      places.push(entry.doc, entry.into);
  return places;
}

export function checkRestored(campaign: Campaign): void {
  const { start, state, world } = campaign;
  for (const root of state.keys()) {
    for (const left of differences(start.get(root), state.get(root)))
      if (!isExcused(campaign, left)) campaign.fault(`not restored: ${kindOf(left)}`, `${describe(world, left)}.`);
  }
}
