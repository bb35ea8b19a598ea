// Check 3: each card's claims match the real changes, and nothing is gained for nothing.
import { isDeepStrictEqual } from "node:util";
import {
  type CardRecord,
  countPathOf,
  entriesOf,
  type Entry,
  isCost,
  net,
  PARTY_STASH,
  QUANTITY,
} from "../../../src/engine/index.ts";
import { partsOf } from "../../../src/engine/ledger/transfer.ts";
import { originalUuid } from "../../../src/engine/world/uuid.ts";
import type { Campaign, CardChange } from "../campaign.ts";
import { describe, type Difference, isWithin, kindOf } from "../state.ts";
import { hasBeenEdited } from "./restored.ts";

/** Others, such as a deck, are also kept in order by writes that go on no card. */
const ACCOUNTED = /(?:^|\.)(?:Actor|Item|Combatant|User)\.\w+$/;

function sumOf(entries: readonly Entry[], doc: string, path: string): number {
  return entries.reduce(
    (sum, each) => sum + (each.kind === "adjust" && each.doc === doc && each.path === path ? each.by : 0),
    0,
  );
}

function allEntries(record: CardRecord): Entry[] {
  return record.steps.flatMap(entriesOf);
}

/** An undo lists what it did to numbers and statuses. Of the rest it says only that it is back as it was. */
function newClaims({ before, after }: CardChange): Entry[] {
  if (after.undoneBy) return [...after.reversal, ...allEntries(after).filter(({ kind }) => kind !== "adjust")];
  return after.steps.flatMap((step, id) => entriesOf(step).slice(before?.steps[id]?.changes?.length));
}

/** A transfer claims a loss on one side and a gain on the other. Check 7 counts what its Undo does. */
function claimsOf(card: CardChange): Entry[] {
  return card.after.undoneBy ? newClaims(card) : newClaims(card).flatMap(partsOf);
}

function pathOf(entry: Entry): string | undefined {
  if ("path" in entry) return entry.path;
  return { status: "statuses", condition: "system.conditions", skipTime: "system.conditions" }[entry.kind];
}

function explains(entry: Entry, { doc, path = "", from, to }: Difference): boolean {
  if (entry.kind === "adjust") return false;
  // One Undo can take a stack away and put it back as it once was.
  if (entry.kind === "transfer" && entry.empties && doc === entry.doc && path !== QUANTITY) return true;
  if (entry.kind === "transfer")
    return [entry.doc, entry.into].some((end) => (path ? doc === end && path === countPathOf(end) : doc === end));
  // Whatever named the item now names it in its new place.
  if (entry.kind === "move")
    return isWithin(doc, entry.doc) || isWithin(doc, entry.into) || namesMoved(entry, from, to);
  // An actor's tokens and combatants go with it.
  if (entry.kind === "create" || entry.kind === "delete")
    return isWithin(doc, entry.doc) || (!path && !to && /Token|Combatant/.test(doc));
  return doc === entry.doc && (isWithin(path, pathOf(entry)!) || isWithin(pathOf(entry)!, path));
}

function namesMoved({ doc, into }: { doc: string; into: string }, ...values: unknown[]): boolean {
  return [doc, into].every((uuid) => JSON.stringify(values).includes(uuid));
}

/** After each order. */
export function checkClaims(campaign: Campaign, cards: CardChange[], changes: Difference[]): void {
  const claims = cards.flatMap(claimsOf);
  // The stash is made as a gift's prerequisite, and then has no earlier purse to compare with.
  const isNewStash = changes.some(({ doc, path, to }) => doc === PARTY_STASH && !path && to);
  const claimed = claims.flatMap((entry) =>
    entry.kind === "adjust" && campaign.world.find(entry.doc) ? [{ ...entry, from: 0, to: 0 }] : [],
  );
  const unmoved = claimed.filter(({ doc, path }) => !changes.some((each) => each.doc === doc && each.path === path));

  for (const change of [...changes.filter(({ doc }) => ACCOUNTED.test(doc)), ...unmoved]) {
    // An unlinked token changes with its original.
    const followed = change.doc.replace(/^Scene\.\w+\.Token\.\w+\./, "");
    if (
      followed !== change.doc &&
      [...changes, ...claims].some(({ doc }) => isWithin(followed, doc) || isWithin(doc, followed))
    )
      continue;
    if (isNewStash && change.doc === PARTY_STASH) continue;
    if (
      claims.some(
        (entry) =>
          explains(entry, change) ||
          (entry.kind !== "transfer" && explains(entry, { doc: change.doc, from: 1, to: 1 })),
      )
    )
      continue;
    const by = sumOf(claims, change.doc, change.path ?? "");
    if (change.path && Number(change.to ?? 0) - Number(change.from ?? 0) === by) continue;
    campaign.fault(`claims: ${kindOf(change)}`, `${describe(campaign.world, change)}, but the cards claim ${by}.`);
  }
  for (const card of cards) checkPaid(campaign, card);
  if (cards.some(({ before }) => before)) checkOrigins(campaign);
}

function checkPaid(campaign: Campaign, { id, after }: CardChange): void {
  for (const step of after.steps) {
    const paid = step.cost && -sumOf(entriesOf(step).filter(isCost), step.actor!, step.cost.path);
    if (step.cost && !step.overruled?.includes("cost") && paid! < step.cost.amount)
      campaign.fault(`unpaid: ${step.action}`, `${campaign.cardName(id)} cost ${step.cost.amount}, and took ${paid}.`);
  }
}

/** What an entry brings about or uses up, if that is a thing or a condition. */
function thingIn(entry: Entry): string | undefined {
  if (entry.kind === "condition") return `${entry.doc} ${entry.condition.id}`;
  return ["create", "delete", "transfer"].includes(entry.kind) ? entry.doc : undefined;
}

function isMaking(entry: Entry): boolean {
  return entry.kind === "create" || (entry.kind === "condition" && entry.to);
}

function conditionNow({ world }: Campaign, entry: Entry): object | undefined {
  if (entry.kind !== "condition") return undefined;
  return world.find(entry.doc)?._source.system.conditions.find(({ id }) => id === entry.condition.id);
}

/** No card that stands may have used up, or left in place, what only an undone card made. */
function checkOrigins(campaign: Campaign): void {
  const all = [...campaign.records];
  const undone = all.filter(([, { undoneBy }]) => undoneBy);
  if (undone.length === 0) return;
  const standing = all.flatMap(([id, record]) =>
    record.undoneBy ? [] : record.steps.flatMap((step) => net(entriesOf(step))).map((entry) => ({ id, entry })),
  );
  const made = new Set(standing.filter(({ entry }) => isMaking(entry)).map(({ entry }) => thingIn(entry)));

  for (const [id, record] of undone) {
    const entries = allEntries(record);
    const isFirst = (entry: Entry) => entries.find((each) => thingIn(each) === thingIn(entry)) === entry;
    for (const entry of entries.filter((each) => isMaking(each) && isFirst(each) && !made.has(thingIn(each)))) {
      const user = standing.find((each) => thingIn(each.entry) === thingIn(entry));
      const [living, original] = [conditionNow(campaign, entry), { ...entry, doc: originalUuid(entry.doc) }];
      // An unlinked token rightly has the very one that a standing card gave its original.
      const isInherited = made.has(thingIn(original)) && isDeepStrictEqual(living, conditionNow(campaign, original));
      if (!user && (!living || isInherited)) continue;
      // An Undo keeps what a person has edited, and says so.
      if (record.missed.some(({ doc }) => doc === thingIn(entry)) && hasBeenEdited(campaign, entry.doc)) continue;
      const how = user ? `${campaign.cardName(user.id)} still uses up` : "someone still has";
      campaign.fault(
        `for nothing: ${record.steps[0].action}`,
        `${campaign.cardName(id)} is undone, but ${how} what it made.`,
      );
    }
  }
}
