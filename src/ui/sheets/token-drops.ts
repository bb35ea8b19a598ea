import * as v from "valibot";
import { localize, publicName, tokenAt } from "../../engine";
import { foundryActor, foundryItem, inform, reportRefusals, viewer, world } from "../../foundry";
import { SorceriesActorSheet } from "./actor-sheet";

const DroppedItem = v.object({ type: v.literal("Item"), uuid: v.string(), x: v.number(), y: v.number() });

/** An item that is dropped on a token is dropped on its actor's sheet. `false` keeps Foundry from doing more. */
export function dropOnToken(_canvas: unknown, dropped: unknown): boolean {
  if (!v.is(DroppedItem, dropped)) return true;
  const actor = tokenAt(viewer.screen.tokensInSight, dropped)?.actor;
  const sheet: unknown = foundryActor(actor)?.sheet;
  if (!actor || !(sheet instanceof SorceriesActorSheet)) return true;

  void reportRefusals(async () => {
    const name = publicName(world, actor);
    const item = foundryItem(await world.load(dropped.uuid));
    const copy = item && item.parent?.uuid !== actor.uuid && (await sheet.dropItem(item));
    // No sheet need be open to show that it arrived. One that was moved has a card.
    if (copy) inform(localize("sheet.received", { name, item: copy.name }));
  });
  return false;
}
