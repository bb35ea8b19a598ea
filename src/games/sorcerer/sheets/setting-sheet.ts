import { isItem } from "../../../engine";
import { foundryItem, templatePath, world } from "../../../foundry";
import { type NumberView, numberView, openSheet, rowActions, rowsView, SorceriesItemSheet, tabsOf } from "../../../ui";
import { DAMAGE_NUMBERS, usualFists } from "../setting/house-values";
import { settingPage } from "../setting/page";
import { labelOf, localize } from "../strings";
import { addEntry, type DiagramView, diagramView, linkEntry, listenToDiagram } from "./diagram";
import { type SharedView, sharedView } from "./parts";
import { openBuilder } from "./wizard";

const HOUSE_NUMBERS = ["gain", "punish", "improve", "worsen"] as const;

type Rows = ReturnType<typeof rowsView>;

interface SettingView extends SharedView, DiagramView {
  numbers: Record<string, NumberView>;
  bangs: Rows;
  damage: Rows;
  pacts: Rows;
  ties: Rows;
  tabs: Record<string, foundry.applications.api.ApplicationV2.Tab>;
  isInUse: boolean;
  columns: readonly string[];
  /** The JSON of a new row of the damage table. */
  blankRow: string;
}

/** The GM's page. A player with rights to it reads what the setting's words mean, and no more. */
export class SorcererSettingSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 700 },
    actions: { ...rowActions, addEntry, linkEntry, openBuilder },
  };

  static override PARTS = { sheet: { template: templatePath("sorcerer/setting") } };

  static override TABS = tabsOf("sorcerer", ["world", "bangs", "tables", "map"]);

  protected override async view(): Promise<Partial<SettingView>> {
    const page: unknown = this.document;
    if (!isItem(page, "sorcererSetting")) return {};
    return {
      ...sharedView(this),
      ...diagramView(this, page.system.ties),
      numbers: Object.fromEntries(HOUSE_NUMBERS.map((key) => [key, numberView(page, `system.${key}`, labelOf(key))])),
      bangs: rowsView(page, "bangs"),
      damage: rowsView(page, "damage"),
      pacts: rowsView(page, "pacts"),
      ties: rowsView(page, "ties"),
      tabs: this._prepareTabs("primary"),
      isInUse: settingPage(world)?.uuid === page.uuid,
      columns: DAMAGE_NUMBERS,
      blankRow: JSON.stringify({ ...usualFists(), name: "", key: undefined }),
    };
  }

  protected override async _onRender(...args: Parameters<SorceriesItemSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenToDiagram(this);
  }
}

/** Opens the page that the rules read, making one if the world has none. */
export async function openSettingPage(): Promise<void> {
  const page = foundryItem(settingPage(world));
  await openSheet(page ?? (await Item.implementation.create({ name: localize("page.name"), type: "sorcererSetting" })));
}
