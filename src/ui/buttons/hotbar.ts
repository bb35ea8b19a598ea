import * as v from "valibot";
import {
  actionName,
  actionWithId,
  type ActorDoc,
  choiceFor,
  findAction,
  findActor,
  findDoc,
  type ItemDoc,
  itemTraits,
  localize,
} from "../../engine";
import { warn, world } from "../../foundry";
import { isElement } from "../forms/controls";
import { readActButton } from "./act-button";

const Dragged = v.object({
  type: v.literal("sorceries.action"),
  id: v.string(),
  actor: v.optional(v.string()),
  choices: v.record(v.string(), v.unknown()),
  label: v.string(),
});
export type Dragged = v.InferOutput<typeof Dragged>;

function itemUsedBy({ id, choices }: Pick<Dragged, "id" | "choices">, actor: ActorDoc | null): ItemDoc | undefined {
  const action = findAction(id);
  const name = action && choiceFor(action, "item");
  return name ? actor?.items.get(String(choices[name])) : undefined;
}

export function draggedButton(button: HTMLElement, holder: ActorDoc | null): Dragged {
  const { id, actor, choices } = readActButton(button, holder);
  const item = itemUsedBy({ id, choices }, actor);
  // Its chance won't stay what it is now.
  const own = button.ariaLabel?.replace(/[\s:,(<>]*[\d.,]+\s?%.*$/, "");
  const label = item?.name ?? own ?? actionName(id);
  return { type: "sorceries.action", id, actor: actor?.uuid, choices, label };
}

/** Lets a sheet's action buttons be dragged to the hotbar. */
export function allowActionDrags(sheet: HTMLElement, holder: ActorDoc | null): void {
  // Set as it is pressed, since a redraw would take the attribute off again.
  sheet.addEventListener("pointerdown", ({ target }) => {
    if (isElement(target)) target.closest("[data-act]")?.setAttribute("draggable", "true");
  });
  const onDrag = (event: DragEvent): void => {
    if (!isElement(event.target) || !event.target.matches("[data-act]")) return;
    // Or the item's row would drag the item.
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(draggedButton(event.target, holder)));
  };
  sheet.addEventListener("dragstart", onDrag, { capture: true });
}

export function draggedItem(data: unknown): Dragged | undefined {
  const item = v.is(v.object({ uuid: v.string() }), data) ? findDoc(world, "Item", data.uuid) : null;
  if (!item?.actor) return undefined;
  const id = itemTraits(item.type).use;
  const name = id && choiceFor(actionWithId(id), "item");
  if (!id || !name) return undefined;
  return { type: "sorceries.action", id, actor: item.actor.uuid, choices: { [name]: item.id }, label: item.name };
}

/** Returns `false` if the drop is ours. Any other item gets Foundry's own macro, which opens its sheet. */
export function dropOnHotbar(data: unknown, slot: number): false | undefined {
  const dragged = v.is(Dragged, data) ? data : draggedItem(data);
  // Foundry asks before it has looked at the lock.
  if (!dragged || ui.hotbar.locked) return undefined;
  if (game.user.can("MACRO_SCRIPT")) void assign(dragged, slot);
  else warn(localize("refusals.noScripts"));
  return false;
}

export async function assign({ id, actor: uuid, choices, label }: Dragged, slot: number): Promise<void> {
  const actor = findActor(world, uuid);
  // Everything is written as JSON, so no name can become code.
  const [action, who, given] = [id, uuid ?? "", choices].map((part) => JSON.stringify(part));
  const command = `await game.system.api.act(${action}, await fromUuid(${who}), ${given}, { ask: true });`;
  const item = itemUsedBy({ id, choices }, actor);
  const { name = label, img = item?.img ?? actor?.img } =
    (item && itemTraits(item.type).onHotbar?.(item, choices)) ?? {};
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
