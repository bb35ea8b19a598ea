// The cards that stand, and the order in which their steps landed. A request can be answered long after later cards.
import { type CardRecord, entriesOf, landingOfEntry, peekAtCard, readCard, type Step } from "../cards/record";
import type { MessageDoc } from "../world/documents";
import { numberAt } from "../world/values";
import type { World } from "../world/world";

export interface Standing {
  id: string;
  record: CardRecord;
  /** Orders the steps that format 1 applied, which have no `landed`. It is below nought. */
  place: number;
}

/** The number for the next step that lands, which is higher than any so far. */
export function nextLanding(world: World, record: CardRecord): number {
  const latest = (most: number, card: MessageDoc): number => Math.max(most, Number(peekAtCard(card).landed ?? 0));
  return 1 + world.all("ChatMessage").reduce(latest, record.landed);
}

/** When a step landed or, if that was later, when an overrule last changed what it did. */
export function landingOf({ place }: Standing, step: Step): number {
  const last = entriesOf(step).at(-1);
  return Math.max(step.landed ?? place, (last && landingOfEntry(last)) || place);
}

function firstLandingOf(message: MessageDoc, place: number): number {
  const steps = readCard(message)?.steps ?? [];
  const applied = steps.filter((step) => step.verdict !== undefined || entriesOf(step).length > 0);
  return Math.min(
    ...applied.flatMap((step) => [
      step.landed ?? place,
      ...entriesOf(step).map((each) => landingOfEntry(each) || place),
    ]),
  );
}

/** The cards that haven't been undone, newest first. With `since`, only those and any that have changed after one of them began. */
export function standingCards(world: World, since?: readonly string[]): Standing[] {
  const messages = world.all("ChatMessage").toSorted((a, b) => numberAt(a, "timestamp") - numberAt(b, "timestamp"));
  const all = messages.map((message, index) => {
    const { landed, undoneBy } = peekAtCard(message);
    const place = index - messages.length;
    return { message, place, last: Number(landed) || place, stands: undoneBy === "" };
  });
  const origins = all.filter(({ message }) => since?.includes(message.id));
  const starts = origins.map(({ message, place, last }) => Math.min(last, firstLandingOf(message, place)));
  const start = starts.length > 0 ? Math.min(...starts) : -Infinity;
  // Reading a card whole is slow, and most are older than the one that is being undone.
  const wanted = all.filter(({ stands, last }) => stands && last >= start).toSorted((a, b) => b.last - a.last);
  return wanted.flatMap(({ message, place }) => {
    const record = readCard(message);
    return record ? [{ id: message.id, record, place }] : [];
  });
}

/** The cards whose changes this one's undo reverses along with its own. */
export function cardsUndoneWith(world: World, cardId: string): Omit<Standing, "place">[] {
  return world.all("ChatMessage").flatMap((card) => {
    const record = peekAtCard(card).undoneWith === cardId && readCard(card);
    return record ? { id: card.id, record } : [];
  });
}
