import { mayUndo, seesOnlyOwnRows } from "../cards/audience";
import { type CardRecord, findCard } from "../cards/record";
import { contentFor } from "../cards/step-content";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { UserDoc } from "../world/documents";
import { storedList } from "../world/values";
import type { Viewer, World } from "../world/world";
import { cardsBuiltOn } from "./built-on";
import type { OrderOf } from "./command";
import { cardsUndoneWith, type Standing } from "./history";
import { planRuns, runsOf } from "./runs";

/** Plans the reversal of one card, and of any that were undone with it. */
export function undoRecord(world: World, cardId: string, record: CardRecord, sender: UserDoc): void {
  const cards = [{ id: cardId, record }, ...cardsUndoneWith(world, cardId)];
  Object.assign(record, { undoneBy: sender.name, missed: [], toReverse: runsOf(world, cards) });
  planRuns(world, cardId, record);
}

/** The cards that an undo must take back first, or a refusal if the sender may not or hasn't agreed to. */
export function cardsToUndoFirst(
  world: World,
  record: CardRecord,
  order: OrderOf<"undo">,
  sender: UserDoc,
): Standing[] {
  if (!mayUndo(sender, record)) refuse("refusals.notYourCard");
  const later = cardsBuiltOn(world, order.card);
  const names = (): string => formatList(cardNames({ world, user: sender }, later));
  if (!later.every((card) => mayUndo(sender, card.record))) refuse("refusals.othersBuiltOn", { names: names() });
  const { withLater = [] } = order;
  if (withLater !== true && later.some(({ id }) => !withLater.includes(id)))
    refuse("refusals.builtOn", { names: names() });
  return later;
}

/** What one user may be told of these cards. Those that they can't see are one name, so as to give no count away. */
export function cardNames(viewer: Pick<Viewer, "world" | "user">, cards: readonly Standing[]): string[] {
  const isShown = ({ id, record }: Standing): boolean => {
    const whisper = storedList(findCard(viewer.world, id) ?? refuse("refusals.notACard"), "whisper");
    return (whisper.length === 0 || whisper.includes(viewer.user.id)) && !seesOnlyOwnRows(viewer, record);
  };
  const names = cards.filter(isShown).map(({ record: { steps } }) => {
    return localize("card.whose", { what: contentFor(viewer, steps[0]).title, whose: steps[0].name });
  });
  return names.length < cards.length ? [...names, localize("undo.unseen")] : names;
}
