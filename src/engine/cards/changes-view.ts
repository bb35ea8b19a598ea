// What a card says that it changed, as far as one viewer may know.
import { type Entry, type EntryOf, isCost } from "../changes/entry";
import { net } from "../changes/net";
import { isGeneral } from "../conditions/general";
import { TAKE_CONDITION } from "../conditions/pending";
import { rulesOfAction, rulesWithId, valueLabel } from "../games/registry";
import { fromTo, signed } from "../text/format";
import { localize } from "../text/localize";
import { canSee, observersOf, ownersOf, thoseWhoKnow, type Visibility } from "../visibility/visibility";
import type { Ref } from "../world/documents";
import { findActor } from "../world/lookup";
import { isConcealed, publicName } from "../world/tokens";
import type { Viewer, World } from "../world/world";
import { canSeeStep } from "./audience";
import { type CardRecord, entriesOf, type Step } from "./record";

export interface Chip {
  text: string;
  /** Whose it is, and the value before and after, for those who may know them. */
  detail?: string;
  /** Players don't see this one. */
  secret?: boolean;
}

function actorOf(step: Step): Ref {
  return { uuid: step.actor ?? "" };
}

/** Whether a change is to a step's own actor, or to something of theirs. */
function isOwnChange(step: Step, entry: Entry): boolean {
  return entry.doc === step.actor || entry.doc.startsWith(`${step.actor}.`);
}

/** Anyone can see what an actor paid and how they look afterwards. A change to someone else is for the GM. */
function visibilityOf(world: World, step: Step, entry: Entry): Visibility {
  if (entry.kind === "condition" && !entry.secret) {
    const bearer = findActor(world, entry.doc);
    return entry.condition.secret || !bearer || isConcealed(world, bearer) ? ownersOf({ uuid: entry.doc }) : "everyone";
  }
  if (entry.secret || !isOwnChange(step, entry)) return "gm";
  return isCost(entry) || entry.kind === "status" ? "everyone" : thoseWhoKnow(actorOf(step));
}

/** Whose change it is, where that isn't plain: another character's, or one item's among several. */
function ownerName(world: World, step: Step, entry: Entry, all: readonly Entry[]): string | undefined {
  const isRival = (other: Entry): boolean =>
    "path" in other && "path" in entry && other.path === entry.path && other.doc !== entry.doc;
  if (entry.doc === step.actor || (isOwnChange(step, entry) && !all.some(isRival))) return undefined;
  return world.find(entry.doc)?.name;
}

export function changeChips(viewer: Viewer, record: CardRecord, step: Step, { costOnly = false } = {}): Chip[] {
  const seesOwners = canSee(viewer, thoseWhoKnow(actorOf(step)));
  const isShown = (entry: Entry): boolean =>
    (isCost(entry) || !costOnly) && canSee(viewer, visibilityOf(viewer.world, step, entry));
  const entries = net(entriesOf(step).filter(isShown));

  return entries.flatMap((entry): Chip[] => {
    if (entry.kind === "condition") return endedChip(viewer.world, step, entry);
    const whose = seesOwners ? ownerName(viewer.world, step, entry, entries) : undefined;
    if (entry.kind === "status") {
      const status = viewer.world.statusName(entry.id);
      return [{ text: localize(entry.to ? "card.statusOn" : "card.statusOff", { status }), detail: whose }];
    }
    const label = entry.kind === "adjust" && valueLabel(gameOfStep(record, step), entry.path);
    if (!label) return [];
    const text = localize("card.change", { by: signed(entry.by), label });
    // A gap in someone's points would show that they had bought something in secret.
    const isPoints = entry.path === rulesWithId(gameOfStep(record, step))?.growth?.points;
    const seesTotals = canSee(viewer, (isPoints ? ownersOf : observersOf)(actorOf(step)));
    const detail = [whose, seesTotals && fromTo(entry.from, entry.from + entry.by)].filter(Boolean).join(" · ");
    return [{ text, detail, secret: entry.secret ?? !isOwnChange(step, entry) }];
  });
}

/** A general condition begins in a row of its own, but any card can end one. */
function endedChip(world: World, step: Step, { doc, condition, to }: EntryOf<"condition">): Chip[] {
  if (to || !isGeneral(condition) || step.action === TAKE_CONDITION) return [];
  const bearer = doc === step.actor ? null : findActor(world, doc);
  const detail = bearer ? publicName(world, bearer) : undefined;
  return [{ text: localize("conditions.ends", { name: condition.name }), detail }];
}

export function gameOfStep(record: CardRecord, step: Step): string {
  return rulesOfAction(step.action)?.id ?? record.game;
}

/** Names what could not be written or restored. */
export function missedNames(viewer: Viewer, record: CardRecord): string[] {
  const names = record.missed.flatMap((entry) => {
    const madeIt = (step: Step): boolean =>
      entriesOf(step).some(({ doc, kind }) => doc === entry.doc && kind === entry.kind);
    const step = record.steps.find(madeIt);
    const isShown = (!step || canSeeStep(viewer, step)) && canSee(viewer, whoMayKnowOf(entry, step));
    return isShown ? missedName(viewer.world, record, entry, step) : [];
  });
  return [...new Set(names)];
}

function whoMayKnowOf(entry: Entry, step: Step | undefined): Visibility {
  if (entry.secret) return "gm";
  if (step && isOwnChange(step, entry)) return thoseWhoKnow(actorOf(step));
  return observersOf({ uuid: entry.doc });
}

function missedName(world: World, record: CardRecord, entry: Entry, step: Step | undefined): string[] {
  if ("name" in entry) return [entry.name];
  const holder = world.find(entry.doc)?.name;
  const label = labelOf(world, gameOfStep(record, step ?? record.steps[0]), entry);
  // A number that has no name is bookkeeping.
  if (!label) return holder && !("by" in entry) ? [holder] : [];
  const what = entry.kind === "adjust" ? localize("card.change", { by: Math.abs(entry.by), label }) : label;
  const whose = entry.doc === step?.actor ? step.name : holder;
  return [whose ? localize("card.whose", { what, whose }) : what];
}

function labelOf(world: World, gameId: string, entry: Entry): string | undefined {
  if (entry.kind === "status") return world.statusName(entry.id);
  if (entry.kind === "condition" && isGeneral(entry.condition) && !entry.condition.secret) return entry.condition.name;
  return "path" in entry ? valueLabel(gameId, entry.path) : undefined;
}
