import { allGames } from "../game";
import { reportingRefusals } from "../refusal";
import { type Control, isTickBox } from "../sheets/controls";
import { Panel } from "../sheets/panel";
import { templatePath } from "../templates";
import { t } from "../text";
import { askChore } from "./ask-chore";
import { chosenGames } from "./chosen";
import { loadStarter, pointTheWay } from "./starter";
import { startTour } from "./tours";

function isChosenNow(id: string): boolean {
  return chosenGames().some((each) => each.id === id);
}

/** Where a GM picks the world's games. */
export class GameChooser extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "sorceries-chooser",
    classes: ["panel", "chooser"],
    position: { width: 640 },
    window: { title: "SORCERIES.welcome.games" },
  };
  static override PARTS = { chooser: { template: templatePath("core/chooser") } };

  /** Only the ticks that this GM has changed, since another may be choosing too. */
  readonly #ticks = new Map<string, boolean>();
  /** A world that has characters is not filled unasked. */
  #withStarter = game.actors.size === 0;
  #isBusy = false;

  #isTicked(id: string): boolean {
    return this.#ticks.get(id) ?? isChosenNow(id);
  }

  protected override async view(): Promise<object> {
    const games = allGames().map(({ id, artwork, playable }) => ({
      id,
      name: t(`${id}.name`),
      pitch: t(`${id}.pitch`),
      dice: t(`${id}.dice`),
      img: artwork[playable[0] ?? ""],
      isChosen: this.#isTicked(id),
    }));
    return { games, starter: this.#withStarter, blocked: !games.some(({ isChosen }) => isChosen) };
  }

  protected override async changed(control: Control): Promise<void> {
    const isTicked = isTickBox(control) && control.checked;
    if (control.value === "starter") this.#withStarter = isTicked;
    else if (isTicked === isChosenNow(control.value)) this.#ticks.delete(control.value);
    else this.#ticks.set(control.value, isTicked);
    await this.render();
  }

  protected override async submitted(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await reportingRefusals(() => this.#start()).finally(() => (this.#isBusy = false));
  }

  async #start(): Promise<void> {
    const ticked = allGames().filter(({ id }) => this.#isTicked(id));
    if (!ticked[0]) return;
    await askChore({ task: "choose", ticks: Object.fromEntries(this.#ticks) });
    await this.close();
    if (!this.#withStarter) return;
    for (const each of ticked) await loadStarter(each);
    await pointTheWay(ticked);
    await startTour(ticked[0]);
  }
}
