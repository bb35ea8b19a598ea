import { isItem } from "../../../core/items";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { rowActions, rowsView } from "../../../core/sheets/rows";
import { tabsOf } from "../../../core/sheets/tabs";
import { templatePath } from "../../../core/templates";
import { DAMAGE_NUMBERS, FISTS } from "../rules/harm";
import { house, settingPage } from "../setting";
import { diagramView, listenToDiagram } from "./diagram";
import { sharedView } from "./parts";
import { openBuilder } from "./wizard";

/** Abilities, weapons, Pasts and Tokens. */
export class SorcererItemSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("sorcerer/item") } };

  protected override async view(): Promise<object> {
    const item: unknown = this.document;
    const isAbility = isItem(item, "sorcererAbility");
    const isWeapon = isItem(item, "sorcererWeapon");
    const names = [...house().damage.map(({ name }) => name), isAbility || isWeapon ? item.system.damage : ""];
    return {
      ...sharedView(this),
      isAbility,
      isWeapon,
      damages: Object.fromEntries(names.map((name) => [name, name || "—"])),
    };
  }
}

/** The GM's page. A player with rights to it reads what the setting's words mean, and no more. */
export class SorcererSettingSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 860, height: 700 }, actions: { ...rowActions, openBuilder } };
  static override PARTS = { sheet: { template: templatePath("sorcerer/setting") } };
  static override TABS = tabsOf("sorcerer", ["world", "bangs", "tables", "map"]);

  protected override async view(): Promise<object> {
    const page: unknown = this.document;
    if (!isItem(page, "sorcererSetting")) return {};
    return {
      ...sharedView(this),
      ...diagramView(this, page.system.ties),
      tabs: this._prepareTabs("primary"),
      ...Object.fromEntries(["bangs", "damage", "pacts", "ties"].map((list) => [list, rowsView(page, list)])),
      isInUse: settingPage()?.uuid === page.uuid,
      columns: DAMAGE_NUMBERS,
      blankRow: JSON.stringify({ ...FISTS, name: "" }),
    };
  }

  protected override async _onRender(...args: Parameters<SorceriesItemSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenToDiagram(this);
  }
}
