import { gameOf } from "../game";
import { lastPlace } from "../items";
import type { Data } from "../ledger/change";
import { publicImage, publicName } from "../public-face";
import { refuse, reportingRefusals } from "../refusal";
import { partialsReady, templatePath } from "../templates";
import { t } from "../text";
import { setUpSheet, sheetActions, sheetOptions, sheetView } from "./document-sheet";
import { copyOf } from "./drop";
import { openSheet } from "./open";
import { redrawInPlace } from "./redraw";
import { saveTyped } from "./saving";
import { Wizard } from "./wizard";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext & { view?: object };

class HandlebarsActorSheet<C extends Context> extends HandlebarsApplicationMixin(ActorSheetV2)<C> {}
type Base = HandlebarsActorSheet<Context>;

export abstract class SorceriesActorSheet extends HandlebarsActorSheet<Context> {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    ...sheetOptions,
    classes: ["sorceries", "actor-sheet"],
    actions: {
      ...sheetActions,
      async toggleStatus(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        if (this.isEditable) await this.actor.toggleStatusEffect(button.dataset.status ?? "");
      },
      async openWizard(this: SorceriesActorSheet): Promise<void> {
        const plan = gameOf(this.actor.type)?.wizard(this.actor);
        if (plan && this.isEditable) await Wizard.open(plan, this.actor);
      },
      openItem(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        return openSheet(this.itemAt(button));
      },
      async deleteItem(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        if (this.isEditable) await this.itemAt(button)?.deleteDialog();
      },
      async addItem(this: SorceriesActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const type = this.itemTypes.find((each) => each === button.dataset.type);
        if (!type || !this.isEditable) return;
        const name = t("sheet.newItem", { type: game.i18n.localize(`TYPES.Item.${type}`) });
        await openSheet(await this.addItem({ name, type }));
      },
    },
  };

  constructor(...[options]: ConstructorParameters<typeof HandlebarsActorSheet<Context>>) {
    super(options?.document.limited ? { ...options, position: { width: 420, height: "auto" } } : options);
  }

  /** The types of item that this actor can hold. */
  protected abstract readonly itemTypes: readonly Item.SubType[];

  /** What the game's template reads in `view`, besides what all sheets have. */
  protected abstract view(): Promise<object>;

  /** All that someone with Limited rights learns, besides the name and portrait. */
  protected abstract publicView(): { subtitle: string; text: string };

  /** A game whose players may hold a sheet without knowing its scores can widen this. */
  protected get showsOnlyPublic(): boolean {
    return this.actor.limited;
  }

  protected itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Gives the actor a copy of an item from elsewhere. */
  protected async receiveItem(item: Item.Implementation, system: Data = {}): Promise<Item.Implementation | null> {
    return this.addItem(copyOf(item, system));
  }

  private async addItem(source: { name: string; type: Item.SubType }): Promise<Item.Implementation | null> {
    const sort = lastPlace(this.actor);
    const [made] = (await this.actor.createEmbeddedDocuments("Item", [{ ...source, sort }])) ?? [];
    return made ?? null;
  }

  override get title(): string {
    return this.showsOnlyPublic ? publicName(this.actor) : super.title;
  }

  protected override _configureRenderParts(
    ...args: Parameters<Base["_configureRenderParts"]>
  ): ReturnType<Base["_configureRenderParts"]> {
    if (this.showsOnlyPublic) return { limited: { template: templatePath("core/limited") } };
    return super._configureRenderParts(...args);
  }

  protected override async _prepareContext(...args: Parameters<Base["_prepareContext"]>): Promise<Context> {
    await partialsReady();
    const view = this.showsOnlyPublic
      ? { name: publicName(this.actor), img: publicImage(this.actor), ...this.publicView() }
      : { ...sheetView(this), tabs: this._prepareTabs("primary"), ...(await this.view()) };
    return { ...(await super._prepareContext(...args)), view };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    setUpSheet(this);
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>): void {
    if (!redrawInPlace(args[0], args[1])) super._replaceHTML(...args);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    if (this.isEditable) await saveTyped(this.actor, this.element);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.isEditable) return null;
    if (item.parent?.uuid === this.actor.uuid) {
      await this._onSortItem(event, item);
      return item;
    }
    return reportingRefusals(() => {
      const type = game.i18n.localize(`TYPES.Item.${item.type}`);
      if (!this.itemTypes.includes(item.type))
        refuse("refusals.wrongItem", { item: item.name, type, name: this.actor.name });
      return this.receiveItem(item);
    });
  }
}
