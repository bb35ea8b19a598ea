import { searchable } from "../engine";
import { templatePath } from "../foundry";
import { once } from "./buttons/act-button";
import type { Control } from "./forms/controls";
import { SorceriesWindow } from "./forms/window";

const SMALL_WIDTH = 250;
/** A menu of this many is read at a glance. */
const SHORT_MENU = 8;

export interface MenuItem {
  name: string;
  img?: string;
  /** In place of `img`: a name from Font Awesome. */
  icon?: string;
  summary?: string;
  /** The id of the action that it runs, if it is one. */
  act?: string;
  /** It stands well away from the rest, since it destroys something. */
  isApart?: boolean;
  run(): Promise<unknown>;
}

interface MenuView {
  items: (MenuItem & { place: number })[];
  search: { text: string; findsNothing: boolean } | false;
}

/** A list of things to do, each with one click. One with no picture is the way to a fuller dialog. */
export class ActionMenu extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["action-menu"],
    position: { width: 400 },
    actions: {
      choose(this: ActionMenu, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        return once(`menu ${this.id}`, event, async () => {
          await this.close({ animate: false });
          await this.#items[Number(dataset.place)]?.run();
        });
      },
    },
  };
  static override PARTS = { menu: { template: templatePath("core/action-menu") } };

  static #latest: ActionMenu | undefined;

  /** With an `opener`, it is a small menu under that button, which has the focus back afterwards. */
  static async open(title: string, gameId: string, items: MenuItem[], opener?: HTMLElement): Promise<void> {
    const earlier = ActionMenu.#latest;
    const menu = (ActionMenu.#latest = new ActionMenu(title, gameId, items, opener));
    // A detached sheet's places mean nothing in Foundry's own window.
    const edge = opener?.ownerDocument === document && opener.getBoundingClientRect();
    const place = edge && { left: edge.right - SMALL_WIDTH, top: edge.bottom };
    await menu.render({ force: true, ...(opener && { position: { width: SMALL_WIDTH, ...place } }) });
    await earlier?.close({ animate: false });
    if (opener) menu.element.querySelector<HTMLElement>("[data-action=choose]")?.focus();
  }

  readonly #items: MenuItem[];
  readonly #opener: HTMLElement | undefined;
  #search = "";

  private constructor(title: string, gameId: string, items: MenuItem[], opener?: HTMLElement) {
    super({ window: { title }, classes: [gameId] });
    this.#items = items;
    this.#opener = opener;
  }

  protected override _onClose(...args: Parameters<SorceriesWindow["_onClose"]>): void {
    super._onClose(...args);
    if (ActionMenu.#latest === this) this.#opener?.focus();
  }

  protected override async typed({ value }: Control): Promise<void> {
    this.#search = value;
    await this.render();
  }

  protected override async view(): Promise<MenuView> {
    const wanted = searchable(this.#search.trim());
    const items = this.#items
      .map((item, place) => ({ ...item, place }))
      .filter(({ img, name, summary = "" }) => !img || searchable(`${name}\n${summary}`).includes(wanted));
    const findsNothing = !items.some(({ img }) => img);
    return { items, search: this.#items.length > SHORT_MENU && { text: this.#search, findsNothing } };
  }
}
