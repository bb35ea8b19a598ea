// Pressing the buttons of cards.
import * as engine from "../../../src/engine/index.ts";
import type { Button } from "../../memory/card.ts";
import type { Seat } from "../../memory/seat.ts";
import type { Campaign } from "../campaign.ts";
import { isHandover } from "../checks/goods.ts";
import type { Luck } from "../luck.ts";
import { answerDialogs } from "./dialogs.ts";

const CARDS_TRIED = 4;

type Wanted = (record: engine.CardRecord) => boolean;

/** Mostly the newest, but any card can be come back to. */
function cardsToTry(campaign: Campaign, luck: Luck, isWanted: Wanted): string[] {
  const ids = campaign.inChat.flatMap(([id, record]) => (!record.undoneBy && isWanted(record) ? id : []));
  return (luck.has("newest", 0.6) ? ids.toReversed() : luck.shuffled(ids, String)).slice(0, CARDS_TRIED);
}

export async function press(campaign: Campaign, seat: Seat, id: string, button: Button, luck: Luck): Promise<void> {
  const row = button.name ? ` in row ${button.step} (${button.name}, ${button.action})` : "";
  campaign.tell(`${seat.user.name}: presses "${button.label}"${row} on ${campaign.cardName(id)}`);
  const [before, noticed] = [campaign.actions, seat.notices.length];
  await seat.cardFor(id).click(button);
  const [refusal] = seat.hasDialog ? [] : seat.notices.slice(noticed);
  await answerDialogs(campaign, seat, button.action ?? button.does, luck);
  if (button.does === "answer" && refusal && campaign.actions === before && !isShortOfMeans(refusal))
    campaign.fault(`stale request: ${button.action}`, `Its button is there, and is refused: ${refusal}`);
}

/** Someone who can't pay now may be able to later, so their request still has its reason. */
function isShortOfMeans(refusal: string): boolean {
  const words = engine.localize("refusals.cannotPay", { label: "\0", amount: "\0", has: "\0" });
  return words.split("\0").every((part) => refusal.includes(part));
}

/** A move that presses one of these kinds of button, on a card that may have one. */
function pressing(kinds: string[], isWanted: Wanted, { gmOnly = false } = {}) {
  return async (campaign: Campaign, luck: Luck): Promise<void> => {
    for (const id of cardsToTry(campaign, luck, isWanted)) {
      const seats = gmOnly ? [campaign.gm] : luck.shuffled(campaign.seats, ({ user }) => user.id);
      for (const seat of seats.filter((each) => each.cardFor(id).isVisible)) {
        const buttons = seat.cardFor(id).controls.filter(({ does }) => kinds.includes(does));
        const [button] = luck.shuffled(buttons, (each) => `${each.does} ${each.step} ${each.button}`);
        if (button) return press(campaign, seat, id, button, luck);
      }
    }
  };
}

const hasRequest: Wanted = ({ steps }) => steps.some(({ state }) => state === "open");

export const answer = pressing(["answer", "rollForNpcs"], hasRequest);
export const takeUpOffer = pressing(["offer"], () => true);
export const refuseGift = pressing(["offer"], ({ steps }) => steps.at(-1)!.action === "core.receive");
export const undoHandover = pressing(["undo"], isHandover);
export const interfere = pressing(["skip", "amend"], hasRequest, { gmOnly: true });
export const reveal = pressing(["revealCard"], engine.isPrivate);
export const overrule = pressing(["overrule"], (record) => engine.overrulableSteps(record).length > 0, {
  gmOnly: true,
});
export const undo = pressing(["undo"], () => true);
