import { themeOf } from "../game";
import type { Entry } from "../ledger/change";
import { net } from "../ledger/net";
import { canObserve, findActor, findDocument } from "../lookup";
import { statusLabel } from "../statuses";
import { fromTo, signed, t } from "../text";
import { maySee } from "./audience";
import { valueLabel } from "./labels";
import { type CardRecord, entriesOf, isCost, type Step } from "./record";

export interface Chip {
  text: string;
  /** Whose it is, and the value before and after, for those who may know them. */
  detail?: string;
  /** Players don't see this one. */
  secret?: boolean;
}

/** Whether the viewer may know an actor's scores. The party's are common knowledge once they are rolled against. */
export function isInsider(step: Step): boolean {
  const actor = findActor(step.actor);
  return canObserve(actor) || (actor?.hasPlayerOwner ?? false);
}

function concerns(step: Step, entry: Entry): boolean {
  return entry.doc === step.actor || entry.doc.startsWith(`${step.actor}.`);
}

/** Whose change it is, where that isn't plain: another character's, or one item's among several. */
function subjectOf(step: Step, entry: Entry, all: readonly Entry[]): string | undefined {
  const isRival = (other: Entry): boolean =>
    "path" in other && "path" in entry && other.path === entry.path && other.doc !== entry.doc;
  if (entry.doc === step.actor || (concerns(step, entry) && !all.some(isRival))) return undefined;
  return findDocument(entry.doc)?.name ?? undefined;
}

/** What a step really changed, as far as this viewer may know. */
export function changeChips(step: Step, { costOnly }: { costOnly: boolean }): Chip[] {
  const observer = canObserve(findActor(step.actor));
  const insider = isInsider(step);
  const known = (entry: Entry): boolean =>
    (isCost(entry) || !costOnly) &&
    (game.user.isGM || (concerns(step, entry) && (insider || isCost(entry) || entry.kind === "status")));
  const entries = net(entriesOf(step).filter(known));
  return entries.flatMap((entry): Chip[] => {
    const whose = game.user.isGM || insider ? subjectOf(step, entry, entries) : undefined;
    if (entry.kind === "status") {
      const text = t(entry.to ? "card.statusOn" : "card.statusOff", { status: statusLabel(entry.id) });
      return [{ text, detail: whose }];
    }
    const label = entry.kind === "adjust" && valueLabel(themeOf(step), entry.path);
    if (!label) return [];
    const text = t("card.change", { by: signed(entry.by), label });
    const detail = [whose, observer && fromTo(entry.from, entry.from + entry.by)].filter(Boolean).join(" · ");
    return [{ text, detail, secret: !concerns(step, entry) }];
  });
}

/** Names what could not be written or restored, as far as this viewer may know. */
export function missedNames(record: CardRecord): string[] {
  const names = record.missed.flatMap((entry) => {
    const step = record.steps.find((each) => concerns(each, entry));
    if (!game.user.isGM && entry.kind !== "create" && !(step && isInsider(step) && maySee(game.user, step))) return [];
    if (entry.kind === "create" || entry.kind === "delete" || entry.kind === "move") return [entry.name];
    const label =
      entry.kind === "status" ? statusLabel(entry.id) : valueLabel(themeOf(step ?? record.steps[0]), entry.path);
    if (!label) return entry.kind === "adjust" ? [] : (findDocument(entry.doc)?.name ?? []);
    const what = entry.kind === "adjust" ? `${Math.abs(entry.by)} ${label}` : label;
    const whose = entry.doc === step?.actor ? step.name : findDocument(entry.doc)?.name;
    return [whose ? t("card.whose", { what, whose }) : what];
  });
  return [...new Set(names)];
}
