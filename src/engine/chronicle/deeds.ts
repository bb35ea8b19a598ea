// What the cards say has been done or taken back, and that no page of the chronicle has told yet.
import * as v from "valibot";
import { isPrivate } from "../cards/audience";
import { type CardRecord, checkedCard, findCard, type Step } from "../cards/record";
import { stepContent } from "../cards/step-content";
import { type CardContent, DEED_KINDS } from "../content/card-content";
import { readList, recordsIn } from "../data/json";
import { localize } from "../text/localize";
import { shownToGm, shownToTable } from "../visibility/restricted";
import type { MessageDoc } from "../world/documents";
import { everyPage } from "../world/lookup";
import { listAt, numberAt } from "../world/values";
import type { Setting, World } from "../world/world";

/** Where a page lists the steps that it tells of. Undoing or deleting the page leaves them to be told again. */
export const TOLD = "flags.sorceries.told";
/** Where a page keeps what its own readers now believe of each, since people can edit its text. */
export const ACCOUNTS = "flags.sorceries.accounts";
/** The tellings of cards that were deleted before a page was written. */
export const UNTOLD: Setting<unknown> = { key: "untold", default: [] };

export const HEADINGS = [...DEED_KINDS, "takenBack"] as const;
const Deed = v.object({ kind: v.picklist(HEADINGS), text: v.string() });
export type Deed = v.InferOutput<typeof Deed>;

/** `open` is as every player could read it on the card. `secret` is as a GM could, where that says more. */
export type PageKind = "open" | "secret";

/** The card's id and the step's, the card's revision, and when the step landed, or -1 if it no longer stands. */
const state = { id: v.string(), revision: v.number(), landed: v.number() };
const Lines = v.array(v.string());
const Account = v.object({ ...state, open: v.optional(Lines), secret: v.optional(Lines) });
type Account = v.InferOutput<typeof Account>;

const Telling = v.object({
  ...state,
  card: v.string(),
  open: v.array(Deed),
  secret: v.array(Deed),
  /** All that is now so, whether or not it is news. */
  stands: v.object({ open: Lines, secret: Lines }),
});
export type Telling = v.InferOutput<typeof Telling>;

function deedsIn({ deed, summary, title, result }: CardContent, { name }: Step): Deed[] {
  if (!deed) return [];
  const text = result ? localize("chronicle.outcome", { title, result: result.text }) : title;
  return [summary ?? localize("chronicle.line", { name, text })].flat().map((line) => ({ kind: deed, text: line }));
}

function deedsOn(world: World, card: MessageDoc, record: CardRecord, step: Step): Record<PageKind, Deed[]> {
  const whisper = listAt(card, "whisper");
  // A player's roll for themself alone is no GM's business either.
  const isShut = whisper.length > 0 && !world.all("User").some(({ id, isGM }) => isGM && whisper.includes(id));
  if (isShut || record.undoneBy || step.state !== "applied") return { open: [], secret: [] };
  const content = stepContent(world, step);
  const isPublic = whisper.length === 0 && !isPrivate(record) && !step.secret;
  const open = isPublic ? deedsIn(shownToTable<CardContent>(world, content), step) : [];
  const whole = deedsIn(shownToGm<CardContent>(content), step);
  return { open, secret: whole.filter(({ text }) => !open.some((each) => each.text === text)) };
}

/** The latest account of each step that a page lists. A page may list one and keep no account of it. */
function accountsIn(world: World): Map<unknown, Account | undefined> {
  const pages = everyPage(world);
  const told = new Map<unknown, Account | undefined>();
  for (const id of pages.flatMap((page) => listAt(page, TOLD))) told.set(id, undefined);
  const accounts = pages.flatMap((page) => readList(Account, listAt(page, ACCOUNTS)));
  for (const each of accounts.toSorted((a, b) => a.revision - b.revision))
    if (told.has(each.id)) told.set(each.id, { ...told.get(each.id), ...each });
  return told;
}

function tellingsOn(world: World, card: MessageDoc, told: Map<unknown, Account | undefined>): Telling[] {
  const record = checkedCard(card);
  return (record?.steps ?? []).flatMap((step, place) => {
    const id = `${card.id}.${place}`;
    const [said, landed] = [told.get(id), record?.undoneBy || step.state !== "applied" ? -1 : (step.landed ?? 0)];
    // Its words also change with a name or a language, which is no news.
    if (!record || (told.has(id) && (!said || said.landed === landed))) return [];
    const now = deedsOn(world, card, record, step);
    const stands = { open: now.open.map(({ text }) => text), secret: now.secret.map(({ text }) => text) };
    const news = (part: PageKind, before = said?.[part] ?? []): Deed[] => [
      ...now[part].filter(({ text }) => !before.includes(text)),
      ...before
        .filter((text) => ![...stands.open, ...stands.secret].includes(text))
        .map((text) => ({ kind: "takenBack", text }) as const),
    ];
    const [open, secret] = [news("open"), news("secret")];
    const { revision } = record;
    return open.length + secret.length > 0 ? [{ id, revision, landed, card: card.id, open, secret, stands }] : [];
  });
}

/** Oldest first. A request that is answered after its evening has ended is told with the next, as is an Undo or an overrule. */
export function untold(world: World): Telling[] {
  const told = accountsIn(world);
  const saved = readList(Telling, recordsIn(world.setting(UNTOLD))).filter(
    ({ id, card, revision }) => !findCard(world, card) && revision > (told.get(id)?.revision ?? -1),
  );
  const cards = world.all("ChatMessage").toSorted((a, b) => numberAt(a, "timestamp") - numberAt(b, "timestamp"));
  return [...saved, ...cards.flatMap((card) => tellingsOn(world, card, told))];
}
