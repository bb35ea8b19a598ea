// The public interface. docs/macros.md describes it.
import * as dice from "../dice";
import { isDoc } from "../engine";
import { act, plainChoices, undo } from "../foundry";
import { once } from "./buttons/act-button";

/** A double click on the hotbar runs its macro twice, and the second must not open the same dialog again. */
const actOnce: typeof act = async (id, actor, choices, options) => {
  if (!(options?.ask ?? !choices)) return act(id, actor, choices, options);
  const key = JSON.stringify([id, isDoc(actor, "Actor") ? actor.uuid : undefined, plainChoices(choices ?? {})]);
  let card: Awaited<ReturnType<typeof act>> = null;
  await once(key, { detail: 1 }, async () => (card = await act(id, actor, choices, options)));
  return card;
};

export const api = { act: actOnce, undo, dice };

export type SorceriesApi = typeof api;
