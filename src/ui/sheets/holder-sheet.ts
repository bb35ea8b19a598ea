import {
  type ActorDoc,
  copyOf,
  type Data,
  isDoc,
  type ItemDoc,
  localize,
  type NewSource,
  nextSort,
  refuse,
  storedValue,
  typeName,
  WORN,
} from "../../engine";
import {
  documentClassOf,
  engineDoc,
  foundryItem,
  inTurn,
  isDeleted,
  reportRefusals,
  saveInTurn,
  warn,
  world,
} from "../../foundry";
import { ActionMenu, type MenuItem } from "../action-menu";
import { once } from "../buttons/act-button";
import { isElement } from "../forms/controls";
import { lookOf } from "../games/game";
import { openSheet } from "../open-sheet";
import { interceptDrops, isFolder } from "./drop";
import { openItemMenu } from "./item-menu";
import { itemsToAdd } from "./item-picker";
import { fittingItems, movesTo, moveTo, refuseCopy } from "./receiving";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext & { view?: object };

class HandlebarsActorSheet<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}
type Base = HandlebarsActorSheet<Context>;

/** For a header control's `visible`. */
export function canEdit(this: { isEditable: boolean }): boolean {
  return this.isEditable;
}

/** The part of an actor's sheet that handles its items: their rows' buttons, and what is dragged and dropped. */
export abstract class HolderSheet extends HandlebarsActorSheet<Context> {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    window: {
      controls: [{ action: "addAny", icon: "fa-solid fa-plus", label: "SORCERIES.sheet.addAny", visible: canEdit }],
    },
    actions: {
      openItem(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        return openSheet(this.itemAt(button));
      },
      async itemMenu(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const item = this.itemAt(button);
        if (this.isEditable && item) await openItemMenu(item, button);
      },
      async toggleWorn(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const thing = this.itemAt(button);
        if (this.isEditable && thing) await saveInTurn(thing, () => ({ [WORN]: !storedValue(thing, WORN) }));
      },
      async addItem(this: HolderSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const type = this.itemTypes.find((each) => each === button.dataset.type);
        if (!type || !this.isEditable) return;
        const name = typeName("Item", type);
        const write = async (): Promise<void> =>
          openSheet(await inTurn(this.actor.uuid, () => this.addItem({ name, type })));
        const ready = this.#inReach([type]);
        await (ready.length > 0 ? this.#offer([{ name: localize("sheet.writeOwn"), run: write }, ...ready]) : write());
      },
      async addAny(this: HolderSheet): Promise<void> {
        const ready = this.#inReach(this.itemTypes);
        if (ready.length > 0) await this.#offer(ready);
        else warn(localize("sheet.nothingToPick"));
      },
    },
  };

  /** The types of item that this actor can hold. */
  protected abstract readonly itemTypes: readonly Item.SubType[];

  /** Its actor, as the engine knows them. */
  protected get character(): ActorDoc {
    return engineDoc("Actor", this.actor);
  }

  protected itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Whether this user can reach one of the world's items that they have no rights to, such as through a book. */
  protected isKnown(_item: Item.Implementation): boolean {
    return false;
  }

  #inReach(types: readonly string[]): MenuItem[] {
    const add = async (picked: unknown): Promise<unknown> => {
      const item = foundryItem(picked);
      return item ? this.dropItem(item) : this.#copyFolder(picked);
    };
    return itemsToAdd(this.character, types, (item) => this.isKnown(item), add);
  }

  #offer(items: MenuItem[]): Promise<void> {
    return ActionMenu.open(localize("sheet.addTo", { name: this.actor.name }), lookOf(this.actor), items);
  }

  /** Gives the actor a copy of an item from elsewhere. It is called in the actor's turn. */
  protected async receiveItem(item: ItemDoc, system: Data = {}): Promise<ItemDoc | null> {
    return this.addItem(copyOf(world, item, system));
  }

  private async addItem(source: NewSource): Promise<ItemDoc | null> {
    const sort = nextSort(this.character);
    const made = await documentClassOf("Item").createDocuments([{ ...source, sort }], { parent: this.actor });
    return [made].flat().find((each) => isDoc(each, "Item")) ?? null;
  }

  /** Takes an item as if it had been dropped here, whether or not the sheet is open. Gives the copy, if one is made. */
  dropItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    return this._onDropItem(new DragEvent("drop"), item);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // A gift can be dropped on anyone's sheet. Foundry's own drops stay shut there, for modules too.
    const takeGift = async (uuid: string, event: DragEvent): Promise<unknown> => {
      const item = foundryItem(await world.load(uuid));
      return item ? this._onDropItem(event, item) : refuseCopy(this.character);
    };
    interceptDrops(this.element, takeGift, () => !this.isEditable);
  }

  /** Anyone who can see an item can drag a copy of it. */
  protected override _canDragStart(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.actor.uuid) {
      // Foundry sorts among the rows around the one that it was dropped on.
      const canSort = (): boolean =>
        this.isEditable && !isDeleted(item) && isElement(event.target) && event.target.isConnected;
      await inTurn(this.actor.uuid, async () => canSort() && this._onSortItem(event, item));
      return item;
    }
    if (movesTo(this.actor, item)) {
      await once(`move ${item.uuid}`, event, () => moveTo(this.character, item, !event.shiftKey));
      return null;
    }
    return reportRefusals(async () => {
      if (!this.isEditable) refuseCopy(this.character);
      const type = typeName("Item", item.type);
      if (!this.itemTypes.includes(item.type))
        refuse("refusals.wrongItem", { item: item.name, type, name: this.actor.name });
      return foundryItem(await this.#copy(engineDoc("Item", item)));
    });
  }

  protected override async _onDropFolder(...[, dropped]: Parameters<Base["_onDropFolder"]>): Promise<null> {
    return this.#copyFolder(await world.load(dropped.uuid));
  }

  async #copyFolder(folder: unknown): Promise<null> {
    if (!this.isEditable || !isFolder(folder)) return null;
    const fitting = await fittingItems(this.actor, this.itemTypes, folder);
    await Promise.all(fitting.map((item) => this.#copy(item)));
    return null;
  }

  async #copy(item: ItemDoc): Promise<ItemDoc | null> {
    // What has just been typed on the original belongs in the copy.
    await inTurn(item.uuid, () => Promise.resolve());
    return inTurn(this.actor.uuid, () => this.receiveItem(item));
  }
}
