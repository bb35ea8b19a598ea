import { startAction } from "../actions/act";
import { askOwnCharacters } from "../actions/own-characters";
import { actionNamed } from "../game";
import type { OrderOf } from "../ledger/command";
import { findActor } from "../lookup";
import { sendAndFollowUp } from "./requests";
import type { Offer } from "./story";

export function mayTakeUp({ action, actor }: Offer): boolean {
  if (actionNamed(action).gmOnly && !game.user.isGM) return false;
  return typeof actor !== "string" || (findActor(actor)?.isOwner ?? false);
}

export async function takeUpOffer(offer: Offer, place: Omit<OrderOf<"offer">, "actors">, ask: boolean): Promise<void> {
  if (offer.actor !== undefined) {
    await startAction(offer.action, findActor(offer.actor ?? undefined), { choices: offer.choices, ask });
    return;
  }
  const actors = await askOwnCharacters(offer.action, offer.label);
  if (actors.length > 0) await sendAndFollowUp({ ...place, actors: actors.map(({ uuid }) => uuid) });
}
