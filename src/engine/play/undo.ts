import { missedNames } from "../cards/changes-view";
import { allEntriesOf, type CardRecord } from "../cards/record";
import { contentFor } from "../cards/step-content";
import type { Entry } from "../changes/entry";
import { topicKey } from "../games/reference";
import { planReversal } from "../ledger/reversal";
import { runsOf } from "../ledger/runs";
import { cardNames, cardsToUndoFirst } from "../ledger/undo";
import { formatList } from "../text/format";
import { localize } from "../text/localize";
import type { MessageDoc } from "../world/documents";
import { catchRefusal, type Client } from "./client";
import { sendAndFollowUp } from "./requests";

/** Resolves to `null`, and changes nothing, if later cards were built on it and `withLater` isn't set. */
export function undoCard(client: Client, cardId: string, { withLater = false } = {}): Promise<MessageDoc | null> {
  return catchRefusal(client, async () => {
    await client.saved();
    return sendAndFollowUp(client, { kind: "undo", card: cardId, withLater: withLater || [] });
  });
}

/** A card's Undo button. It first names any cards that must go too, and any edits that will be kept. */
export async function askUndo(client: Client, cardId: string, record: CardRecord): Promise<void> {
  const { world, user } = client;
  await client.saved();
  const order = { kind: "undo", card: cardId } as const;
  const later = cardsToUndoFirst(world, record, { ...order, withLater: true }, user);
  const laterChanges = later.flatMap((card) => allEntriesOf(card.record));
  const missed = runsOf(world, [{ id: cardId, record }]).flatMap(({ entries }, at, runs) => {
    const above = [...laterChanges, ...runs.slice(0, at).flatMap((run) => run.entries)];
    // Neither a number that stops at its bound nor what goes back first is anybody's edit.
    const isEdit = ({ kind, doc }: Entry): boolean =>
      kind !== "adjust" && !above.some((each) => each.doc.startsWith(doc));
    return planReversal(world, entries).missed.filter(isEdit);
  });
  const edited = missedNames(client, { ...record, missed });

  if (later.length > 0 || edited.length > 0) {
    const answer = await client.showDialog({
      help: topicKey("cards"),
      title: localize("card.undo"),
      confirm: localize(later.length > 0 ? "undo.confirmAll" : "card.undo"),
      theme: record.game,
      values: {},
      fields: () => [],
      preview: () => ({
        heading: { text: contentFor(client, record.steps[0]).title },
        notes: later.length > 0 ? [localize("undo.later"), ...cardNames(client, later)] : [],
        warnings: edited.length > 0 ? [localize("undo.edited", { names: formatList(edited) })] : [],
      }),
    });
    if (!answer) return;
  }
  await sendAndFollowUp(client, { ...order, withLater: later.map(({ id }) => id) });
}
