import { type Carrier, itemTraits, rulesOfType, tableName, tablesOf, typeName } from "../../engine";
import { engineDoc, partialsReady, savesLanded } from "../../foundry";
import { carriedView, pressCarriedButton } from "../conditions/carried";
import { redrawInPlace } from "../forms/redraw";
import { ImportWindow } from "../importer/window";
import { noteReading } from "../world-changes";
import { finishDrawing, richTextView, setUpSheet, sheetActions, sheetOptions, sheetView } from "./document-sheet";
import { saveTyped } from "./saving";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext & { view?: object };

class HandlebarsItemSheet<C extends Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {}
type Base = HandlebarsItemSheet<Context>;

/** Its template is framed by the `core/item` partial, which shows a Limited user only the description. */
export abstract class SorceriesItemSheet extends HandlebarsItemSheet<Context> {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    ...sheetOptions,
    classes: ["sorceries", "item-sheet"],
    position: { width: 480 },
    actions: {
      ...sheetActions,
      async carried(this: SorceriesItemSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const { carrier } = this;
        if (carrier && this.isEditable) await pressCarriedButton(event, button, this.document, carrier);
      },
      async importTable(this: SorceriesItemSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const table = tablesOf(this.document).find(({ id }) => id === button.dataset.table);
        await savesLanded();
        if (table) await new ImportWindow(engineDoc("Item", this.document), table).render({ force: true });
      },
    },
  };

  /** What the conditions that it carries can be, if it carries any. A game can narrow that for one item. */
  protected get carrier(): Carrier | undefined {
    const { type, name, img } = this.document;
    const [traits, rules] = [itemTraits(type).carries, rulesOfType(type)];
    return traits && rules && { ...traits, game: rules.id, name, img };
  }

  protected get showsOnlyPublic(): boolean {
    return this.document.limited;
  }

  /** What the game's template reads in `view`, besides what all sheets have. */
  protected async view(): Promise<object> {
    return {};
  }

  protected override async _prepareContext(...args: Parameters<Base["_prepareContext"]>): Promise<Context> {
    await partialsReady();
    noteReading(this);
    const { type } = this.document;
    const { carrier, showsOnlyPublic: limited } = this;
    const view = {
      ...sheetView(this),
      limited,
      importable: game.user.isGM && tablesOf(this.document).map(({ id }) => ({ id, name: tableName(id) })),
      type: typeName("Item", type),
      description: await richTextView(this, "system.description"),
      carried: !limited && carrier && carriedView(this.document, carrier, this.isEditable),
      ...(!limited && (await this.view())),
    };
    return { ...(await super._prepareContext(...args)), view };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    setUpSheet(this);
    // What an item's sheet works out, such as odds, hangs on its holder too.
    if (this.document.actor) this.document.actor.apps[this.id] = this;
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    finishDrawing(this);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    delete this.document.actor?.apps[this.id];
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>): void {
    if (!redrawInPlace(args[0], args[1])) super._replaceHTML(...args);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    if (this.isEditable) saveTyped(this, this.element);
  }
}
