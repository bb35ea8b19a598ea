import {
  type ActorDoc,
  countOf,
  goodsOf,
  isOpenToLoot,
  isStash,
  type ItemDoc,
  itemTraits,
  lootFor,
  moneyGameOf,
  OPEN_TO_LOOT,
  PARTY_STASH,
  PURSE,
  rulesOfType,
  valueLabel,
  wasOpenedToLoot,
} from "../../engine";
import { engineDoc, foundryActor, isOffered, viewer, world } from "../../foundry";
import { type ThingRow, thingRow } from "./item-views";
import { type NumberView, numberViewAt } from "./numbers";

/** The context for the `core/belongings` partial. */
export interface BelongingsView {
  gearType: string | undefined;
  gear: ThingRow[];
  purse: NumberView | undefined;
  /** The party's, once there is one. */
  stash: string | undefined;
  canLoot: boolean;
  /** For a GM: the button that opens an NPC to looting, or ends that. */
  looting: { isOpen: boolean } | undefined;
}

export function gearOf(actor: ActorDoc): ItemDoc[] {
  return actor.items.contents.filter(({ type }) => itemTraits(type).isGear).toSorted((a, b) => a.sort - b.sort);
}

export function belongingsView(actor: ActorDoc, gearTags: (item: ItemDoc) => string[]): BelongingsView {
  const itemTypes = Object.keys(rulesOfType(actor.type)?.itemTypes ?? {});
  const isNpc = !actor.hasPlayerOwner && !actor.pack && !isStash(actor);
  const isOpen = isOpenToLoot(world, actor);
  return {
    gearType: itemTypes.find((type) => itemTraits(type).isGear),
    gear: gearOf(actor).map((item) => thingRow(item, gearTags(item))),
    purse: purseView(actor),
    stash: actor.hasPlayerOwner && !isStash(actor) && world.find(PARTY_STASH) ? PARTY_STASH : undefined,
    canLoot: actor.hasPlayerOwner && lootFor(viewer, actor).length > 0,
    looting: viewer.user.isGM && isNpc && (isOpen || goodsOf(actor).length > 0) ? { isOpen } : undefined,
  };
}

/** An empty stash has a purse only while a game that counts money is on offer. */
export function purseView(actor: ActorDoc): NumberView | undefined {
  const money = moneyGameOf(actor);
  const isShown = money && (isOffered(money) || countOf(actor) > 0 || !isStash(actor));
  return isShown ? numberViewAt(actor, PURSE, valueLabel(money.id, PURSE) ?? "") : undefined;
}

/** Whether there is loot, or a stash, is no change to a character, so Foundry redraws nothing for it. */
export function redrawWithLoot(): void {
  const redrawParty = (): void => {
    for (const actor of world.all("Actor")) if (actor.hasPlayerOwner) foundryActor(actor)?.render();
  };
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.hasProperty(changes, OPEN_TO_LOOT) || wasOpenedToLoot(engineDoc("Actor", actor))) redrawParty();
  });
  Hooks.on("deleteItem", ({ actor }) => {
    if (actor && wasOpenedToLoot(engineDoc("Actor", actor))) redrawParty();
  });
  // A foe whose statuses change may be back on their feet, or down again.
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}ActiveEffect`, ({ parent }: ActiveEffect.Implementation) => {
      if (parent instanceof Actor && wasOpenedToLoot(engineDoc("Actor", parent))) redrawParty();
    });
  }
  const onActor = (actor: Actor.Implementation): void => {
    if (isStash(actor) || wasOpenedToLoot(engineDoc("Actor", actor))) redrawParty();
  };
  Hooks.on("createActor", onActor);
  Hooks.on("deleteActor", onActor);
}
