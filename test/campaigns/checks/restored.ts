// Check 2: undoing everything, in any order that is allowed, gives back the starting world.
import { chronicleOf, entriesOf, PARTY_STASH, PURSE, QUANTITY, SECRETS } from "../../../src/engine/index.ts";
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
  const original = doc.replace(/^Scene\.\w+\.Token\.\w+\.(?=Actor)/, "");
  if (original !== doc && isExcused(campaign, { doc: original, path, from, to })) return true;
  const root = doc.split(".", 2).join(".");
  if (doc === root && !path && !campaign.start.has(root) && isPrerequisite(campaign, root)) return true;
  if (isKept(campaign, root)) return true;
  // What is kept stays linked to whatever brought it, such as a creature to its spell.
  if (path ? from === "" && isLinkToKept(campaign, to) : staysForLink(campaign, doc)) return true;
  if (path === PURSE && hasLostPartner(campaign, doc)) return true;
  return placesOf(campaign, doc).some((place) =>
    campaign.edits.some((edit) =>
      path && edit.path && !(path === QUANTITY && edit.doc === place)
        ? edit.doc === place && (edit.path === path || (edit.path === "round" && path === "turn"))
        : isWithin(edit.doc, place) || isWithin(place, edit.doc),
    ),
  );
}

function isLinkToKept(campaign: Campaign, value: unknown): boolean {
  return typeof value === "string" && campaign.world.find(value) !== null && isKept(campaign, value);
}

/** Whether a card says that it has left this, which holds such a link. */
function staysForLink(campaign: Campaign, uuid: string): boolean {
  const left = [...campaign.records.values()].flatMap(({ missed }) => missed);
  const values = Object.values(campaign.world.find(uuid)?._source.system ?? {});
  return (
    left.some(({ kind, doc }) => kind === "create" && doc === uuid) &&
    values.some((each) => isLinkToKept(campaign, each))
  );
}

/** An action had to make it first, which no Undo takes back. */
function isPrerequisite({ stage }: Campaign, uuid: string): boolean {
  const made = [PARTY_STASH, SECRETS.uuid, ...stage.games.map(({ id }) => chronicleOf(id).uuid)];
  return made.includes(uuid) || /^(?:Combat\.|Folder\.sorceriesCrowds)/.test(uuid);
}

/** Whether a person has deleted anyone whom this actor's money came from or went to. */
function hasLostPartner(campaign: Campaign, uuid: string): boolean {
  return linked(campaign, uuid).some((each) => each !== uuid && wasDeleted(campaign, each));
}

function wasDeleted({ edits }: Campaign, uuid: string): boolean {
  return edits.some(({ doc, path, to }) => !path && !to && isWithin(uuid, doc));
}

function isKept(campaign: Campaign, uuid: string): boolean {
  return !campaign.start.has(uuid) && hasBeenEdited(campaign, uuid);
}

/** Whether a person has edited a document or anything that has been in it, or deleted someone who has held any of that. */
export function hasBeenEdited(campaign: Campaign, uuid: string): boolean {
  const { edits, world } = campaign;
  const isStranded = (item: string) => placesOf(campaign, item).some((place) => wasDeleted(campaign, place));
  const held = (world.find(uuid)?.items?.contents ?? []).map((item) => item.uuid);
  const handedOn = handovers(campaign).flatMap(([from]) => (from!.startsWith(`${uuid}.Item.`) ? from! : []));
  return (
    edits.some((edit) => placesOf(campaign, edit.doc).some((place) => isWithin(place, uuid))) ||
    hasLostPartner(campaign, uuid) ||
    [...held, ...handedOn].some(isStranded)
  );
}

/** Each uuid that an item, or any part of its stack, has had as it was handed on. */
function placesOf(campaign: Campaign, uuid: string): string[] {
  return /\.Item\.\w+$/.test(uuid) ? linked(campaign, uuid) : [uuid];
}

function handovers({ records }: Campaign): string[][] {
  const entries = [...records.values()].flatMap(({ steps }) => steps.flatMap(entriesOf));
  return entries.flatMap((entry) => ("into" in entry ? [[entry.doc, entry.into]] : []));
}

/** All the stacks or purses between which anything has passed, starting from this one. */
function linked(campaign: Campaign, uuid: string): string[] {
  const pairs = handovers(campaign);
  const places = new Set([uuid]);
  for (const place of places) for (const pair of pairs) if (pair.includes(place)) places.add(pair[0]!).add(pair[1]!);
  return [...places];
}

export function checkRestored(campaign: Campaign): void {
  const { start, state, world } = campaign;
  for (const root of state.keys()) {
    for (const left of differences(start.get(root), state.get(root)))
      if (!isExcused(campaign, left)) campaign.fault(`not restored: ${kindOf(left)}`, `${describe(world, left)}.`);
  }
}
