import { CARD_BUTTONS, type MessageDoc, readCard } from "../../engine";
import { client, waitUntil, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { useKeyboard } from "../forms/controls";
import { addHints } from "../forms/hints";
import { openLinked } from "../open-sheet";
import { onClick } from "./clicks";

/** How long a click waits for its card to be applied. After that it joins the applier's queue regardless. */
const APPLYING_MS = 5000;

/** Binds to the card itself, so that its buttons work in the log, in a pop-out and in a notification. */
export function bindButtons(card: MessageDoc, element: HTMLElement): void {
  useKeyboard(element);
  addHints(element);
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-action]")) {
    const name = button.dataset.action ?? "";
    const step = Number(button.closest<HTMLElement>("[data-step]")?.dataset.step);
    const handle = CARD_BUTTONS[name];
    if (name === "openLinked") onClick(button, () => void openLinked(undefined, button));
    if (!handle) continue;

    const press = async ({ shiftKey }: MouseEvent): Promise<void> => {
      // What a button does may hang on changes that the applier is still writing.
      await waitUntil(() => !readCard(card)?.plan.length || !world.hasActiveGm, APPLYING_MS);
      const record = readCard(card);
      if (record)
        await handle(client, { card, record, step, button: Number(button.dataset.answer), withDialog: !shiftKey });
    };
    onClick(button, (event) => void once(`${card.id} ${name} ${step}`, event, () => press(event)));
  }
}
