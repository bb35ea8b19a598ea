// Takes a card from its saved plan to its last write.
import { isPrivate } from "../cards/audience";
import { type CardRecord, entriesOf, isHeld, peekAtCard, type Planned, readCard, stepAt } from "../cards/record";
import type { Upkeep } from "../changes/change";
import type { Entry } from "../changes/entry";
import { recordsIn } from "../data/json";
import { rulesWithId } from "../games/registry";
import { endConditionsOfFallen } from "../mechanics/acting";
import type { MessageDoc } from "../world/documents";
import { originalUuid, splitUuid } from "../world/uuid";
import type { World } from "../world/world";
import { carryOutPlan, saveCard } from "./card-writer";
import { cardsUndoneWith, nextLanding } from "./history";
import { planChanges } from "./plan";
import { planRuns } from "./runs";
import { resolveAgain } from "./steps";
import type { ApplierTab } from "./tab";
import { writeUpkeep } from "./write";

/** A card is saved as finished only once, when nothing is left to do, since clients go by that. */
export async function finishCard(tab: ApplierTab, card: MessageDoc, record: CardRecord): Promise<void> {
  if (hasWorkLeft(record)) {
    await carryOutCard(tab, card, record);
    await saveCard(tab, card, record);
  }
  await keepUp(tab, card, record);
}

/** A card that is undone with another has its upkeep as that one reverses them both. */
async function keepUp(tab: ApplierTab, card: MessageDoc, record: CardRecord): Promise<void> {
  if (!tab.user.isGM || record.undoneWith) return;
  const others = record.undoneBy ? cardsUndoneWith(tab.world, card.id).map((each) => each.record) : [];
  for (const each of [...others, record]) await writeUpkeep(tab, upkeepAfter(tab.world, each));
}

/**
 * Makes a saved card's planned writes and reversals, then resolves each step that an overrule or a reveal has left waiting.
 * It leaves the last save to its caller.
 */
export async function carryOutCard(tab: ApplierTab, card: MessageDoc, record: CardRecord): Promise<void> {
  const changed = record.plan.flatMap(({ step }) => step ?? []);
  const carryOutNewPlan = async (): Promise<void> => {
    if (record.plan.length === 0) return;
    await saveCard(tab, card, record);
    await carryOutPlan(tab, card, record);
  };
  await carryOutPlan(tab, card, record);
  while (record.toReverse.length > 0) {
    // The next run expects things as they were, with whatever upkeep has written in them since.
    if (record.undoneBy) await keepUp(tab, card, record);
    planRuns(tab.world, card.id, record);
    await carryOutNewPlan();
  }
  for (let id = nextToResolve(record); id >= 0; id = nextToResolve(record)) {
    await resolveAgain(tab.world, record, id);
    await carryOutNewPlan();
    changed.push(id);
  }
  record.plan = planFalls(tab.world, record, changed);
  // These are written after the rest, so an unlinked token that they cut loose has the rest in it.
  if (record.plan.length > 0) record.landed = nextLanding(tab.world, record);
  await carryOutNewPlan();
}

export function upkeepAfter(world: World, record: CardRecord): Upkeep[] {
  const summary = { isUndone: record.undoneBy !== "", isPublic: !isPrivate(record), steps: record.steps };
  return rulesWithId(record.game)?.afterCard?.(world, summary) ?? [];
}

/**
 * Whoever these steps have left unable to act lets go of what they kept up, as does one who already couldn't act when
 * something began. For Undo, the last to touch them did that.
 */
function planFalls(world: World, record: CardRecord, steps: readonly number[]): Planned[] {
  if (record.undoneBy) return [];
  const standing = [...new Set(steps)].filter((id) => stepAt(record, id).state !== "void");
  const touched = (id: number): string[] => entriesOf(stepAt(record, id)).flatMap(concernedBy);
  const touchedBy = new Map(standing.flatMap((id) => touched(id).map((doc) => [doc, id])));
  // Planned as one, since two of the fallen may have kept up one status. What an ending brings goes with it.
  let step: number | undefined;
  return planChanges(world, endConditionsOfFallen(world, [...touchedBy.keys()])).map((entry) => {
    const source = entry.kind === "condition" ? entry.condition.source : "";
    step = touchedBy.get(source) ?? touchedBy.get(originalUuid(source)) ?? step ?? standing.at(-1);
    return { entry, step };
  });
}

function concernedBy(entry: Entry): string[] {
  // What is worn can stop whoever is handed it from acting.
  if ("into" in entry) return [splitUuid(entry.into).parent];
  const isKeptUp = entry.kind === "condition" && entry.to && entry.condition.until.sourceFalls;
  return isKeptUp ? [entry.doc, entry.condition.source] : [entry.doc];
}

function nextToResolve(record: CardRecord): number {
  return record.undoneBy ? -1 : record.steps.findIndex((step) => step.state === "thrown" && !isHeld(record, step));
}

export function hasMoreToPlan(record: CardRecord): boolean {
  return record.toReverse.length > 0 || nextToResolve(record) >= 0;
}

export function hasWorkLeft(record: CardRecord): boolean {
  return record.plan.length > 0 || hasMoreToPlan(record);
}

/** Whether an applier has begun on this card and not ended. Cheap, since it is asked of every message. */
export function isUnfinished(card: Pick<MessageDoc, "type" | "system">): boolean {
  const { plan, toReverse, steps } = peekAtCard(card);
  const hasWrites = recordsIn(plan).length > 0 || recordsIn(toReverse).length > 0;
  if (!hasWrites && !recordsIn(steps).some(({ state }) => state === "thrown")) return false;
  const record = readCard(card);
  return record !== null && hasWorkLeft(record);
}
