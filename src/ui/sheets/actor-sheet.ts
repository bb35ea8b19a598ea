import {
  type ActorDoc,
  copyOf,
  type Data,
  isDoc,
  type ItemDoc,
  localize,
  type NewSource,
  nextSort,
  paragraphs,
  publicImage,
  publicName,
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
  partialsReady,
  reportRefusals,
  saveInTurn,
  savesLanded,
  templatePath,
  world,
} from "../../foundry";
import { once } from "../buttons/act-button";
import { pickCondition } from "../conditions/picker";
import { conditionsView } from "../conditions/view";
import { askCrowd, canLeadCrowd } from "../crowds/add-crowd";
import { isElement } from "../forms/controls";
import { redrawInPlace } from "../forms/redraw";
import { gameOfType, lookOf } from "../games/game";
import { openSheet } from "../open-sheet";
import { Wizard } from "../wizard/wizard";
import { belongingsView } from "./belongings";
import { finishDrawing, richTextView, setUpSheet, sheetActions, sheetOptions, sheetView } from "./document-sheet";
import { isFolder } from "./drop";
import { growthView } from "./growth";
import { openItemMenu } from "./item-menu";
import { printSheet, type SharedViews, withSharedSections } from "./print";
import type { PrintView } from "./print-view";
import { fittingItems, movesTo, moveTo, refuseCopy } from "./receiving";
import { rowActions } from "./rows";
import { saveTyped } from "./saving";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext & { view?: object };

class HandlebarsActorSheet<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}
type Base = HandlebarsActorSheet<Context>;

export interface PublicView {
  subtitle: string;
  text: string;
}

const PUBLIC_SIZE = { width: 420, height: "auto" } as const;

export abstract class SorceriesActorSheet extends HandlebarsActorSheet<Context> {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    ...sheetOptions,
    classes: ["sorceries", "actor-sheet"],
    window: {
      ...sheetOptions.window,
      controls: [{ action: "print", icon: "fa-solid fa-print", label: "SORCERIES.sheet.print" }],
    },
    actions: {
      ...sheetActions,
      ...rowActions,
      async print(this: SorceriesActorSheet): Promise<void> {
        await savesLanded();
        await this.#print();
      },
      async toggleWorn(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const thing = this.itemAt(button);
        if (this.isEditable && thing) await saveInTurn(thing, () => ({ [WORN]: !storedValue(thing, WORN) }));
      },
      async toggleStatus(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const { status = "" } = button.dataset;
        if (this.isEditable) await inTurn(this.actor.uuid, () => this.actor.toggleStatusEffect(status));
      },
      addCondition(this: SorceriesActorSheet): Promise<void> {
        return pickCondition(this.character);
      },
      addCrowd(this: SorceriesActorSheet, event: PointerEvent): Promise<void> {
        return once(`crowd ${this.actor.uuid}`, event, () => askCrowd(this.character));
      },
      async openWizard(this: SorceriesActorSheet): Promise<void> {
        await savesLanded();
        const plan = gameOfType(this.actor.type)?.wizard?.(this.character);
        if (plan && this.isEditable) await Wizard.open(plan, this.character);
      },
      openItem(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        return openSheet(this.itemAt(button));
      },
      async itemMenu(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const item = this.itemAt(button);
        if (this.isEditable && item) await openItemMenu(item, button.closest("[data-item-id]"));
      },
      async addItem(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const type = this.itemTypes.find((each) => each === button.dataset.type);
        if (!type || !this.isEditable) return;
        const name = localize("sheet.newItem", { type: typeName("Item", type) });
        await openSheet(await inTurn(this.actor.uuid, () => this.addItem({ name, type })));
      },
    },
  };

  /** Which of its two pages it was last drawn with. */
  #showedOnlyPublic = false;

  /** The types of item that this actor can hold. */
  protected abstract readonly itemTypes: readonly Item.SubType[];

  /** What the game's template reads in `view`, besides what all sheets have. */
  protected abstract view(): Promise<object>;

  /** All that someone with Limited rights learns, besides the name and portrait. */
  protected abstract publicView(): PublicView;

  /** The game's part of the printed sheet. */
  protected printView(): PrintView | Promise<PrintView> {
    return { sections: [] };
  }

  /** What a row of ordinary gear says besides how many there are. */
  protected gearTags(_gear: ItemDoc): string[] {
    return [];
  }

  /** A game whose players may hold a sheet without knowing its scores can widen this. */
  protected get showsOnlyPublic(): boolean {
    return this.actor.limited;
  }

  /** Its actor, as the engine knows them. */
  protected get character(): ActorDoc {
    return engineDoc("Actor", this.actor);
  }

  protected itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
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

  get #sharedView(): SharedViews {
    const { character } = this;
    const belongings = belongingsView(character, (gear) => this.gearTags(gear));
    return { conditions: conditionsView(character), belongings, growth: growthView(character) };
  }

  async #print(): Promise<void> {
    if (this.showsOnlyPublic) {
      const { subtitle, text } = this.publicView();
      const sections = [{ paragraphs: paragraphs(text) }];
      return printSheet(publicName(world, this.character), lookOf(this.actor), { subtitle, sections });
    }
    const { html } = await richTextView(this, "system.notes");
    await printSheet(
      this.actor.name,
      lookOf(this.actor),
      withSharedSections(await this.printView(), this.#sharedView, html),
    );
  }

  /** Takes an item as if it had been dropped here, whether or not the sheet is open. Gives the copy, if one is made. */
  dropItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    return this._onDropItem(new DragEvent("drop"), item);
  }

  override get title(): string {
    return this.showsOnlyPublic ? publicName(world, this.character) : super.title;
  }

  protected override _configureRenderOptions(...args: Parameters<Base["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    if (this.showsOnlyPublic === this.#showedOnlyPublic) return;
    this.#showedOnlyPublic = this.showsOnlyPublic;
    const [options] = args;
    const { width, height } = this.showsOnlyPublic ? PUBLIC_SIZE : this.options.position;
    options.position = { ...options.position, width, height };
    options.window = { ...options.window, title: this.title };
  }

  protected override _configureRenderParts(
    ...args: Parameters<Base["_configureRenderParts"]>
  ): ReturnType<Base["_configureRenderParts"]> {
    // Foundry would leave a part of another name on the screen when the user's rights change.
    if (this.showsOnlyPublic) return { sheet: { template: templatePath("core/limited") } };
    return super._configureRenderParts(...args);
  }

  protected override async _prepareContext(...args: Parameters<Base["_prepareContext"]>): Promise<Context> {
    await partialsReady();
    const view = this.showsOnlyPublic
      ? { name: publicName(world, this.character), img: publicImage(world, this.character), ...this.publicView() }
      : {
          ...sheetView(this),
          tabs: this._prepareTabs("primary"),
          ...this.#sharedView,
          canAct: this.isEditable && !this.actor.pack,
          canLeadCrowd: canLeadCrowd(this.character),
          ...(await this.view()),
        };
    return { ...(await super._prepareContext(...args)), view };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    setUpSheet(this);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    finishDrawing(this);
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>): void {
    if (!redrawInPlace(args[0], args[1])) super._replaceHTML(...args);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    if (this.isEditable) saveTyped(this, this.element);
  }

  /** Anyone who can see an item can drag a copy of it. */
  protected override _canDragStart(): boolean {
    return true;
  }

  /** A gift can be dropped on anyone's sheet. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isOwn = item.parent?.uuid === this.actor.uuid;
    if (!isOwn && movesTo(this.actor, item)) {
      await once(`move ${item.uuid}`, event, () => moveTo(this.actor, item, !event.shiftKey));
      return null;
    }
    if (!this.isEditable) return isOwn ? null : reportRefusals(async () => refuseCopy(this.character));
    if (isOwn) {
      // Foundry sorts among the rows around the one that it was dropped on.
      const isStillThere = (): boolean => !isDeleted(item) && isElement(event.target) && event.target.isConnected;
      await inTurn(this.actor.uuid, async () => isStillThere() && this._onSortItem(event, item));
      return item;
    }
    return reportRefusals(async () => {
      const type = typeName("Item", item.type);
      if (!this.itemTypes.includes(item.type))
        refuse("refusals.wrongItem", { item: item.name, type, name: this.actor.name });
      return foundryItem(await this.#copy(engineDoc("Item", item)));
    });
  }

  protected override async _onDropFolder(...[, dropped]: Parameters<Base["_onDropFolder"]>): Promise<null> {
    const folder = await world.load(dropped.uuid);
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
