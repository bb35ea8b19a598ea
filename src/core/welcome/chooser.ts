import { allGames } from "../game";
import { type Control, isTickBox } from "../sheets/controls";
import { Panel } from "../sheets/panel";
import { templatePath } from "../templates";
import { t } from "../text";
import { chosenGames } from "./chosen";
import { loadStarter, pointTheWay } from "./starter";
import { startTour } from "./tours";

/** Where a GM picks the world's games. */
export class GameChooser extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "sorceries-chooser",
    classes: ["panel", "chooser"],
    position: { width: 640 },
    window: { title: "SORCERIES.welcome.games" },
  };
  static override PARTS = { chooser: { template: templatePath("core/chooser") } };

  /** The games' ids, and `starter`. A world that has characters is not filled unasked. */
  readonly #ticked = new Set([...chosenGames().map(({ id }) => id), ...(game.actors.size === 0 ? ["starter"] : [])]);
  #isBusy = false;

  protected override async view(): Promise<object> {
    const games = allGames().map(({ id, artwork, playable }) => ({
      id,
      name: t(`${id}.name`),
      pitch: t(`${id}.pitch`),
      dice: t(`${id}.dice`),
      img: artwork[playable[0] ?? ""],
      isChosen: this.#ticked.has(id),
    }));
    return { games, starter: this.#ticked.has("starter"), blocked: !games.some(({ isChosen }) => isChosen) };
  }

  protected override async changed(control: Control): Promise<void> {
    if (isTickBox(control) && control.checked) this.#ticked.add(control.value);
    else this.#ticked.delete(control.value);
    await this.render();
  }

  protected override async submitted(): Promise<void> {
    const chosen = allGames().filter(({ id }) => this.#ticked.has(id));
    if (!chosen[0] || this.#isBusy) return;
    this.#isBusy = true;
    await game.settings.set(
      "sorceries",
      "games",
      chosen.map(({ id }) => id),
    );
    await this.close();
    if (!this.#ticked.has("starter")) return;
    for (const each of chosen) await loadStarter(each);
    await pointTheWay(chosen);
    await startTour(chosen[0]);
  }
}
