// What macros call. They pass documents, where the engine takes uuids.
import { actionWithId, type Data, isDoc, type MessageDoc, refuse, startAction, undoCard } from "../../engine";
import { reportRefusals } from "../warn";
import { isEngineDoc } from "../world/documents";
import { client } from "./client";

/**
 * Runs an action, with its dialog unless `choices` is given without `ask`. Resolves to the card once its changes and
 * automatic follow-ups are applied, or to `null` if it was refused or cancelled.
 */
export function act(
  id: string,
  actor: unknown = null,
  choices?: Data,
  { ask = !choices } = {},
): Promise<MessageDoc | null> {
  return reportRefusals(async () => {
    actionWithId(id);
    if (actor !== null && !isDoc(actor, "Actor")) refuse("refusals.notAnActor");
    return startAction(client, id, actor, { choices: plainChoices(choices ?? {}), withDialog: ask });
  });
}

/** Where later cards were built on it, it resolves to `null` and changes nothing, unless `withLater` is set. */
export function undo(message: unknown, { withLater = false } = {}): Promise<MessageDoc | null> {
  return reportRefusals(async () =>
    isDoc(message, "ChatMessage") && message.id
      ? undoCard(client, message.id, { withLater })
      : refuse("refusals.notACard"),
  );
}

export function plainChoices(choices: Data): Data {
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, plain(value)]));
}

/** A token stands for its actor. */
function plain(value: unknown): unknown {
  if (Array.isArray(value) || value instanceof Set) return [...value].map(plain);
  if (typeof value !== "object" || value === null) return value;
  if (!(value instanceof Item) && "actor" in value && value.actor instanceof Actor) return value.actor.uuid;
  return isEngineDoc(value) ? value.uuid : value;
}
