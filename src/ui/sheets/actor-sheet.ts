import { type ItemDoc, paragraphs, publicImage, publicName, refuse } from "../../engine";
import { inTurn, partialsReady, reportRefusals, savesLanded, templatePath, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { pickCondition } from "../conditions/picker";
import { conditionsView } from "../conditions/view";
import { askCrowd, canLeadCrowd } from "../crowds/add-crowd";
import { redrawInPlace } from "../forms/redraw";
import { gameOfType, lookOf } from "../games/game";
import { Wizard } from "../wizard/wizard";
import { noteReading } from "../world-changes";
import { belongingsView } from "./belongings";
import { finishDrawing, setUpSheet, sheetActions, sheetOptions, sheetView } from "./document-sheet";
import { growthView } from "./growth";
import { canEdit, HolderSheet } from "./holder-sheet";
import { pickForHotbar } from "./hotbar-picker";
import { printPage } from "./print";
import { itemSections, withSharedSections } from "./print-sections";
import type { PrintView } from "./print-view";
import { rowActions } from "./rows";
import { saveTyped } from "./saving";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext & { view?: object };
type Base = HolderSheet;

export interface PublicView {
  subtitle: string;
  text: string;
}

const PUBLIC_SIZE = { width: 420, height: "auto" } as const;

/** Draws an actor for whoever is looking, on the screen or on paper. */
export abstract class SorceriesActorSheet extends HolderSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    ...sheetOptions,
    classes: ["sorceries", "actor-sheet"],
    window: {
      ...sheetOptions.window,
      controls: [
        { action: "print", icon: "fa-solid fa-print", label: "SORCERIES.sheet.print" },
        { action: "toHotbar", icon: "fa-solid fa-grip", label: "SORCERIES.sheet.hotbar.pick", visible: canEdit },
      ],
    },
    actions: {
      ...sheetActions,
      ...rowActions,
      async print(this: SorceriesActorSheet): Promise<void> {
        await savesLanded();
        await this.#print();
      },
      async toHotbar(this: SorceriesActorSheet): Promise<void> {
        await reportRefusals(async () => {
          if (this.actor.pack) refuse("refusals.inCompendium");
          await pickForHotbar(this.element, this.character);
        });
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
    },
  };

  /** Which of its two pages it was last drawn with. */
  #showedOnlyPublic = false;

  /** What the game's template reads in `view`, besides what all sheets have. */
  protected abstract view(): Promise<object>;

  /** All that someone with Limited rights learns, besides the name and portrait. */
  protected abstract publicView(): PublicView;

  /** The game's part of the printed sheet. Until a game writes its own, that is its items. */
  protected printView(): PrintView | Promise<PrintView> {
    return { subtitle: this.publicView().subtitle, sections: itemSections(this.character) };
  }

  /** What a row of ordinary gear says besides how many there are. */
  protected gearTags(_gear: ItemDoc): string[] {
    return [];
  }

  /** A game whose players may hold a sheet without knowing its scores can widen this. */
  protected get showsOnlyPublic(): boolean {
    return this.actor.limited;
  }

  async #print(): Promise<void> {
    const { character, showsOnlyPublic } = this;
    const { subtitle, text } = this.publicView();
    const view = showsOnlyPublic
      ? { subtitle, sections: [{ paragraphs: paragraphs(text) }] }
      : await withSharedSections(await this.printView(), character, (gear) => this.gearTags(gear));
    const name = showsOnlyPublic ? publicName(world, character) : character.name;
    await printPage(this.element.ownerDocument, name, lookOf(character), view);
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
    noteReading(this);
    const view = this.showsOnlyPublic
      ? { name: publicName(world, this.character), img: publicImage(world, this.character), ...this.publicView() }
      : {
          ...sheetView(this),
          tabs: this._prepareTabs("primary"),
          conditions: conditionsView(this.character),
          belongings: belongingsView(this.character, (gear) => this.gearTags(gear)),
          growth: growthView(this.character),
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
}
