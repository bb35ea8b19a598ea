// What the cards say has been done, and that no page of the chronicle has told yet.
import { isPrivate } from "../cards/audience";
import { type CardRecord, checkedCard, type Step } from "../cards/record";
import { stepContent } from "../cards/step-content";
import type { CardContent, DeedKind } from "../content/card-content";
import { localize } from "../text/localize";
import { shownToGm, shownToTable } from "../visibility/restricted";
import type { MessageDoc } from "../world/documents";
import { everyPage } from "../world/lookup";
import { listAt, numberAt } from "../world/values";
import type { World } from "../world/world";

/** Where a page lists the steps that it tells of. Undoing or deleting the page leaves them to be told again. */
export const TOLD = "flags.sorceries.told";

export interface Deed {
  kind: DeedKind;
  text: string;
}

export interface Telling {
  /** The card's id, and the step's. */
  id: string;
  card: MessageDoc;
  /** As every player could read it on the card, if they could. */
  open: Deed[];
  /** As a GM could, where that says more. */
  secret: Deed[];
}

function deedsIn({ deed, summary, title, result }: CardContent, { name }: Step): Deed[] {
  if (!deed) return [];
  const text = result ? localize("chronicle.outcome", { title, result: result.text }) : title;
  return [summary ?? localize("chronicle.line", { name, text })].flat().map((line) => ({ kind: deed, text: line }));
}

function tellingsOn(world: World, card: MessageDoc, record: CardRecord, told: ReadonlySet<unknown>): Telling[] {
  const whisper = listAt(card, "whisper");
  // A player's roll for themself alone is no GM's business either.
  if (whisper.length > 0 && !world.all("User").some(({ id, isGM }) => isGM && whisper.includes(id))) return [];
  const isPublic = whisper.length === 0 && !isPrivate(record);
  return record.steps.flatMap((step, place) => {
    const id = `${card.id}.${place}`;
    if (step.state !== "applied" || told.has(id)) return [];
    const content = stepContent(world, step);
    const whole = deedsIn(shownToGm<CardContent>(content), step);
    if (whole.length === 0) return [];
    const open = isPublic && !step.secret ? deedsIn(shownToTable<CardContent>(world, content), step) : [];
    return [{ id, card, open, secret: whole.filter(({ text }) => !open.some((each) => each.text === text)) }];
  });
}

/** Oldest first. A request that is answered after its evening has ended is told with the next. */
export function untold(world: World): Telling[] {
  const told = new Set(everyPage(world).flatMap((page) => listAt(page, TOLD)));
  const cards = world.all("ChatMessage").toSorted((a, b) => numberAt(a, "timestamp") - numberAt(b, "timestamp"));
  return cards.flatMap((card) => {
    const record = checkedCard(card);
    return record && !record.undoneBy ? tellingsOn(world, card, record, told) : [];
  });
}
