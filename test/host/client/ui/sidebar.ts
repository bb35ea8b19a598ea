import type { Data } from "../../common/objects";
import { h, iconButton } from "../core/dom";
import { game, ui } from "../core/state";
import { Panel } from "./panel";

const TABS = {
  chat: ["Chat", "fa-comments"],
  combat: ["Combat", "fa-shield-halved"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Tables", "fa-table-list"],
  cards: ["Cards", "fa-diamond"],
  compendium: ["Compendia", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
} as const;

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  get expanded(): boolean {
    return true;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const tabs = Object.entries(TABS).map(([tab, [label, glyph]]) =>
      iconButton("tab", label, glyph, { "data-tab": tab, "data-group": "primary" }),
    );
    return Promise.resolve([
      this.element.querySelector<HTMLElement>("#sidebar-tabs") ??
        h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, tabs),
      this.element.querySelector<HTMLElement>("#sidebar-content") ?? h("div", { id: "sidebar-content" }),
    ]);
  }

  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    // Tours are registered late, and nothing announces them.
    if (tab === "settings") void ui.settings.render();
    if (tab === "chat" && ui.chat.isAtBottom) void ui.chat.scrollBottom();
  }

  expand(): void {}
}

export class Players extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "players", window: { frame: false, positioned: false } };

  override _renderHTML(): Promise<HTMLElement> {
    const rows = game.users
      .filter(({ active }) => active)
      .map(({ id, name, color, isSelf }) =>
        h(
          "li",
          { class: "player", "data-user-id": id, style: `--player-color: ${color}` },
          isSelf ? `${name} (you)` : name,
        ),
      );
    return Promise.resolve(h("ol", { class: "plain", "aria-label": "Who is here" }, rows));
  }
}

/** The page's fixed parts. Each application replaces the placeholder that has its id. */
export function layOutPage(): void {
  const notice = `A preview that imitates v${game.release.generation}. This is not Foundry Virtual Tabletop.`;
  const banner = h(
    "header",
    { id: "preview-banner" },
    h("h1", {}, game.system.title),
    h("p", {}, notice),
    h("div", { id: "players" }),
  );
  const board = h("main", { id: "board" }, banner, h("div", { id: "hotbar" }));
  document.body.prepend(h("div", { id: "interface" }, board, h("div", { id: "sidebar" })));
}
