// What actor sheets and item sheets share. They extend different classes of Foundry's, so it is not a base class.
import { type ActorDoc, type Json, storedValue } from "../../engine";
import { engineActor, withLinesKept } from "../../foundry";
import { pressActButton } from "../buttons/act-button";
import { allowActionDrags } from "../buttons/hotbar";
import { isControl, isElement, isTextBox, useKeyboard } from "../forms/controls";
import { addHints } from "../forms/hints";
import { isEditor } from "../forms/unsaved";
import { lookOf } from "../games/game";
import { openLinked } from "../open-sheet";
import { enrich } from "../text/enrich";
import { rollDataFor, scoresIn } from "../text/roll-data";
import { redrawIfBehind } from "../world-changes";
import { effectsView, type EffectView, pressEffectButton } from "./effects";
import { pickImage, saveControl, saveStep, saveTyped } from "./saving";

export interface Sheet {
  readonly id: string;
  readonly document: Actor.Implementation | Item.Implementation;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

function holderOf({ document }: Sheet): ActorDoc | null {
  return engineActor(document instanceof Actor ? document : document.actor);
}

export const sheetOptions = {
  window: { resizable: true },
  form: {
    submitOnChange: false,
    async handler(this: Sheet): Promise<void> {
      if (this.isEditable) saveTyped(this, this.element);
    },
  },
};

export const sheetActions = {
  act(this: Sheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    return pressActButton(event, button, holderOf(this));
  },
  async step(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await saveStep(this, button);
  },
  async editImage(this: Sheet): Promise<void> {
    if (this.isEditable) await pickImage(this.document);
  },
  async effect(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await pressEffectButton(this.document, button);
  },
  openLinked,
};

/** Gives a sheet its game's look, and has it save each field as it changes. */
export function setUpSheet(sheet: Sheet): void {
  sheet.element.classList.add(lookOf(sheet.document));
  if (sheet.document instanceof Item) sheet.element.dataset.itemId = sheet.document.id ?? "";
  useKeyboard(sheet.element);
  allowActionDrags(sheet.element, holderOf(sheet));
  const { element } = sheet;
  const save = (control: unknown): void => {
    if (sheet.isEditable && isControl(control)) void saveControl(sheet, control);
  };
  element.addEventListener("change", ({ target }) => save(target));
  // There is no change event for text that is typed back to what the box held before someone else's edit.
  element.addEventListener("focusout", ({ target }) => save(isTextBox(target) && target));
  // On a touch screen, pressing a button may leave the focus in a box.
  const saveBeforeButton = ({ target }: Event): void => {
    const focused = element.ownerDocument.activeElement;
    if (isElement(target) && target.closest("[data-action]") && element.contains(focused))
      save(isTextBox(focused) && focused);
  };
  element.addEventListener("click", saveBeforeButton, { capture: true });
  // An open editor is not redrawn, so it may have missed someone else's edit.
  const catchUp = ({ target }: Event): void => void (isElement(target) && isEditor(target) && sheet.render());
  element.addEventListener("close", catchUp, { capture: true });
  redrawIfBehind(sheet);
}

/** Call it after each drawing. */
export function finishDrawing({ element, isEditable }: Sheet): void {
  addHints(element);
  if (isEditable) return;
  // Foundry may leave the buttons of a sheet that can't be edited enabled.
  for (const control of element.querySelectorAll("[data-application-part] :is(button, input, select, textarea)")) {
    control.setAttribute("disabled", "");
  }
}

interface SheetView {
  id: string;
  uuid: string;
  name: string;
  img: string | null | undefined;
  editable: boolean;
  isGM: boolean;
  source: Json;
  effects: EffectView[];
}

/** What every sheet's template can read. Inputs bind to `source`, so that no effect is ever baked in. */
export function sheetView({ id, document, isEditable }: Sheet): SheetView {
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
export interface RichTextView {
  name: string;
  source: string;
  html: string;
  /** It is drawn again only when this changes. */
  version: string;
  uuid: string;
  editable: boolean;
  key: string;
}

export async function richTextView(
  { document, isEditable }: Sheet,
  name: "system.notes" | "system.description",
): Promise<RichTextView> {
  const source = String(foundry.utils.getProperty(document._source, name));
  const version = JSON.stringify([source, document.isOwner, scoresIn(source, rollDataFor(document))]);
  const html = withLinesKept(await enrich(source, { secrets: document.isOwner, relativeTo: document }));
  // A change of rights redraws it even while it is being edited.
  return { name, source, html, version, uuid: document.uuid, editable: isEditable, key: `${name} ${isEditable}` };
}
