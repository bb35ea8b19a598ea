// Putting an action on the hotbar without dragging it.
import { actionName, type ActorDoc, localize, localizeIfAny, refuse, stringsKey } from "../../engine";
import { inform, inTurn } from "../../foundry";
import { ActionMenu } from "../action-menu";
import { assign, type Dragged, draggedButton } from "../buttons/hotbar";
import { lookOf } from "../games/game";

const [PAGES, SLOTS_TO_A_PAGE] = [5, 10];

/** It takes the first free slot, and says which, since that may be on another page. */
export function putOnHotbar(action: Dragged): Promise<void> {
  return inTurn("hotbar", async () => {
    if (!game.user.can("MACRO_SCRIPT")) refuse("refusals.noScripts");
    const slots = Array.from({ length: PAGES * SLOTS_TO_A_PAGE }, (_, index) => index + 1);
    const free = slots.find((each) => !game.macros.has(game.user.hotbar[each] ?? "")) ?? refuse("sheet.hotbar.full");
    await assign(action, free);
    const [page, slot] = [Math.ceil(free / SLOTS_TO_A_PAGE), ((free - 1) % SLOTS_TO_A_PAGE) + 1];
    inform(localize("sheet.hotbar.placed", { name: action.label, page, slot }));
  });
}

/** Offers the action of each worded button on a sheet, on any of its tabs. */
export function pickForHotbar(sheet: HTMLElement, holder: ActorDoc): Promise<void> {
  const buttons = [...sheet.querySelectorAll<HTMLElement>("button[data-act]:not(.icon)")];
  const offered = buttons.map((button) => {
    const action = draggedButton(button, holder);
    // Many buttons can share one action, as skills do.
    const isOneOfMany = action.label === actionName(action.id) && Object.keys(action.choices).length > 0;
    const label = (isOneOfMany && button.textContent?.replaceAll(/\s+/g, " ").trim()) || action.label;
    const item = {
      name: label,
      img: button.closest(".item-row")?.querySelector("img")?.getAttribute("src") ?? holder.img ?? "",
      summary: localizeIfAny(`${stringsKey(action.id)}.hint`)[0] ?? actionName(action.id),
      run: () => putOnHotbar({ ...action, label }),
    };
    return [JSON.stringify([action.id, action.actor, action.choices]), item] as const;
  });
  if (offered.length === 0) refuse("sheet.nothingToPick");
  return ActionMenu.open(localize("sheet.hotbar.put"), lookOf(holder), [...new Map(offered).values()]);
}
