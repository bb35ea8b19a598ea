import { templatePath } from "../foundry";
import { once } from "./buttons/act-button";
import { SorceriesWindow } from "./forms/window";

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

/** A short list of things to do, each with one click. One with no picture is the way to a fuller dialog. */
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

  static async open(title: string, gameId: string, items: MenuItem[]): Promise<void> {
    const earlier = ActionMenu.#latest;
    const menu = (ActionMenu.#latest = new ActionMenu(title, gameId, items));
    await menu.render({ force: true });
    await earlier?.close({ animate: false });
  }

  readonly #items: MenuItem[];

  private constructor(title: string, gameId: string, items: MenuItem[]) {
    super({ window: { title }, classes: [gameId] });
    this.#items = items;
  }

  protected override async view(): Promise<{ items: MenuItem[] }> {
    return { items: this.#items };
  }
}
