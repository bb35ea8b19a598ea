// What actor sheets and item sheets share. They extend different classes of Foundry's, so it is not a base class.
import { pressActButton } from "../actions/button";
import { gameOf } from "../game";
import { storedValue } from "../ledger/values";
import { allowActionDrags } from "../shortcuts/hotbar";
import { enrich } from "../templates";
import { isControl, useKeyboard, stepNumber } from "./controls";
import { effectsView, pressEffectButton } from "./effects";
import { openLinked } from "./open";
import { pickImage, saveControl, saveTyped } from "./saving";

export interface Sheet {
  readonly id: string;
  readonly document: Actor.Implementation | Item.Implementation;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
}

function holderOf({ document }: Sheet): Actor.Implementation | null {
  return document instanceof Actor ? document : document.actor;
}

export const sheetOptions = {
  window: { resizable: true },
  form: {
    submitOnChange: false,
    async handler(this: Sheet): Promise<void> {
      if (this.isEditable) await saveTyped(this.document, this.element);
    },
  },
};

export const sheetActions = {
  act(this: Sheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    return pressActButton(event, button, holderOf(this));
  },
  async step(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const box = this.isEditable && stepNumber(button);
    if (box) await saveControl(this.document, box);
  },
  async pickImage(this: Sheet): Promise<void> {
    if (this.isEditable) await pickImage(this.document);
  },
  async effect(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await pressEffectButton(this.document, button);
  },
  openLinked,
};

/** Gives a sheet its game's look, and has it save each field as it changes. */
export function setUpSheet(sheet: Sheet): void {
  sheet.element.classList.add(gameOf(sheet.document.type)?.id ?? "sorceries");
  if (sheet.document instanceof Item) sheet.element.dataset.itemId = sheet.document.id ?? "";
  useKeyboard(sheet.element);
  allowActionDrags(sheet.element, holderOf(sheet));
  sheet.element.addEventListener("change", ({ target }) => {
    if (sheet.isEditable && isControl(target)) void saveControl(sheet.document, target);
  });
}

/** What every sheet's template can read. Inputs bind to `source`, so that no effect is ever baked in. */
export function sheetView({ id, document, isEditable }: Sheet): object {
  const { name, img, uuid } = document;
  return {
    id,
    uuid,
    name,
    img,
    editable: isEditable,
    isGM: game.user.isGM,
    source: storedValue(document, "system"),
    effects: effectsView(document),
  };
}

/** The context for the `core/rich-text` partial. */
export async function richTextView({ document, isEditable }: Sheet, name: string): Promise<object> {
  const source = String(foundry.utils.getProperty(document._source, name));
  const html = await enrich(source, { secrets: document.isOwner, relativeTo: document });
  // A change of rights redraws it too.
  return { name, source, html, uuid: document.uuid, editable: isEditable, key: `${name} ${isEditable}` };
}
