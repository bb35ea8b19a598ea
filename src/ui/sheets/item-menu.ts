// All else that can be done with an item, out of the way of its main button.
import { actionName, type ActorDoc, localize, SORT_STEP, startAction } from "../../engine";
import { client, documentClassOf, engineDoc, inTurn } from "../../foundry";
import { ActionMenu, type MenuItem } from "../action-menu";
import { draggedItem } from "../buttons/hotbar";
import { lookOf } from "../games/game";
import { putOnHotbar } from "./hotbar-picker";

/** Swaps two items' places. Equal sorts, as a compendium's characters have, are spread out first. */
function swap(holder: ActorDoc, first: string, second: string): Promise<unknown> {
  return inTurn(holder.uuid, async () => {
    const ids = holder.items.contents.toSorted((a, b) => a.sort - b.sort).map(({ id }) => id);
    const other = (id: string): string => ({ [first]: second, [second]: first })[id] ?? id;
    const updates = ids.map((id, place) => ({ _id: other(id), sort: (place + 1) * SORT_STEP }));
    if (ids.includes(first) && ids.includes(second))
      await documentClassOf("Item").updateDocuments(updates, { parent: holder });
  });
}

/** `button` is in the item's row, whose neighbours it can change places with. */
export function openItemMenu(item: Item.Implementation, button: HTMLElement): Promise<void> {
  const row = button.closest("[data-item-id]");
  const holder = engineDoc("Actor", item.actor);
  const moves = Object.entries({ up: row?.previousElementSibling, down: row?.nextElementSibling });
  const show = (): Promise<unknown> =>
    startAction(client, "core.show", holder, { choices: { item: item.uuid }, withDialog: false });
  const use = draggedItem({ uuid: item.uuid });
  const entries: MenuItem[] = [
    ...(holder.pack ? [] : [{ name: actionName("core.show"), icon: "comment", act: "core.show", run: show }]),
    ...(use ? [{ name: localize("sheet.hotbar.put"), icon: "grip", run: () => putOnHotbar(use) }] : []),
    ...moves.flatMap(([way, neighbour]) => {
      const other = neighbour?.getAttribute("data-item-id");
      const run = (): Promise<unknown> => swap(holder, item.id ?? "", other ?? "");
      return other ? [{ name: localize(`sheet.move.${way}`), icon: `arrow-${way}`, run }] : [];
    }),
    { name: localize("sheet.delete"), icon: "trash", isApart: true, run: () => item.deleteDialog() },
  ];
  return ActionMenu.open(item.name, lookOf(item), entries, button);
}
