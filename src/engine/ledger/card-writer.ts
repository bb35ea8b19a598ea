// Foundry has no transactions. So a card is written with its plan first, and then each change is made with a stamp.
import { audienceOf, isPrivate, isVeiled } from "../cards/audience";
import { waitingSteps } from "../cards/lapses";
import { addEntry, type CardRecord, findCard, peekAtCard, type Planned, readCard } from "../cards/record";
import { stepContent } from "../cards/step-content";
import type { Entry } from "../changes/entry";
import type { CardContent } from "../content/card-content";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { shownToAnyone } from "../visibility/restricted";
import type { MessageDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import type { Envelope, Throw, World } from "../world/world";
import { writeInLanes } from "./lanes";
import { mayMake } from "./rights";
import type { ApplierTab } from "./tab";
import { isValueEntry, type Stamp, stampsOn } from "./values";
import { groupWrites, writeGroup } from "./write";

export async function createCard(tab: ApplierTab, id: string, record: CardRecord, roll?: Throw): Promise<MessageDoc> {
  const { world } = tab;
  // Foundry shows everyone a stub of a private message that has rolls.
  const shown =
    roll && !roll.hidden && !isPrivate(record) ? { ...roll, faces: record.steps[0].faces ?? [] } : undefined;
  stampPlan(id, record);
  tab.checkStillApplier();
  await world.createCard({ id, system: record, roll: shown, ...envelopeOf(world, record) });
  return findCard(world, id) ?? refuse("refusals.cardBlocked");
}

function envelopeOf(world: World, record: CardRecord): Envelope {
  const [step] = record.steps;
  const audience = audienceOf(world, record);
  if (isVeiled(world, record)) {
    return {
      ...audience,
      speaker: { actor: null, alias: localize("card.secretSpeaker") },
      title: localize("card.veiled"),
    };
  }
  const { title } = shownToAnyone<CardContent>(stepContent(world, step));
  return { ...audience, speaker: { actor: findActor(world, step.actor), alias: step.name }, title };
}

/** Writes a card's record, with any plan that it has. */
export async function saveCard(tab: ApplierTab, card: MessageDoc, record: CardRecord): Promise<void> {
  tab.checkStillApplier();
  const revision = ++record.revision;
  stampPlan(card.id, record);
  const before = readCard(card);
  // A GM may have made the card private from Foundry's own menu.
  const keepsEnvelope = before !== null && !isPrivate(before) && !isPrivate(record);
  const wasOpen = (id: number): boolean => before?.steps[id]?.state === "open" && !before.steps[id].automatic;
  await tab.world.updateCard(card, {
    system: record,
    envelope: keepsEnvelope ? undefined : envelopeOf(tab.world, record),
    opened: waitingSteps(tab.world, record).filter((id) => !wasOpen(id)),
  });
  if (peekAtCard(card).revision !== revision) refuse("refusals.cardBlocked");
}

/** Gives a record's plan its stamp: the same one if another applier plans the same thing at the same time. */
function stampPlan(cardId: string, record: CardRecord): void {
  record.stamp = record.plan.length > 0 ? [cardId, record.revision, ...record.commands.slice(-1)].join(":") : "";
}

/** Makes the writes of a saved plan, then moves them from the plan to the record. Safe to repeat until that is saved. */
export async function carryOutPlan(tab: ApplierTab, card: MessageDoc, record: CardRecord): Promise<void> {
  const groups = groupWrites(record.plan);
  const written = new Map<Planned, Entry | null | undefined>();
  await writeInLanes(groups, async (group, index) => {
    tab.checkStillApplier();
    const allowed = group.filter(({ entry }) => mayMake(tab.world, card.author, entry));
    const stamp = { id: stampOf(record, index), isStillNeeded: (id: string) => isStillNeeded(tab.world, id) };
    const made = await tryToWrite(
      tab,
      allowed.map(({ entry }) => entry),
      stamp,
    );
    for (const [position, planned] of allowed.entries()) written.set(planned, made[position]);
  });
  for (const planned of groups.flat()) noteWrite(record, planned, written.get(planned));
  record.plan = [];
}

function stampOf(record: CardRecord, group: number): string {
  return `${record.stamp}:${group}`;
}

/** Whether stamps show that all of a plan's writes are made. Only values have them. */
export function isPlanMade(world: World, record: CardRecord): boolean {
  return groupWrites(record.plan).every((group, index) =>
    group.every(({ entry }) => {
      const document = world.find(entry.doc);
      return document !== null && isValueEntry(entry) && stampsOn(document).includes(stampOf(record, index));
    }),
  );
}

function noteWrite(record: CardRecord, { entry: planned, step }: Planned, made: Entry | null | undefined): void {
  if (!made) record.missed.push(planned);
  else if (step !== undefined) addEntry(record, step, made);
  else if (made.kind === "adjust" || made.kind === "status") record.reversal.push(made);
}

/** A write that keeps failing must not hold up every later action. The card names it instead. */
async function tryToWrite(tab: ApplierTab, entries: readonly Entry[], stamp: Stamp): Promise<(Entry | null)[]> {
  try {
    return await writeGroup(tab, entries, stamp);
  } catch (error) {
    // An applier that has been replaced leaves the write to the next one.
    tab.checkStillApplier();
    console.error(error);
    return [];
  }
}

function isStillNeeded(world: World, stampId: string): boolean {
  const card = findCard(world, stampId.slice(0, stampId.indexOf(":")));
  const stamp = card && peekAtCard(card).stamp;
  return typeof stamp === "string" && stamp !== "" && stampId.startsWith(`${stamp}:`);
}
