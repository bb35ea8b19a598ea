import { localize, playableTypes } from "../../engine";
import { artworkFor, askChore, chosenGames, reportRefusals, templatePath } from "../../foundry";
import { type Control, isTickBox } from "../forms/controls";
import { allGames } from "../games/game";
import { Panel } from "../panel";
import { loadStarter, pointTheWay } from "./starter";
import { startTour } from "./tours";

interface ChooserView {
  games: { id: string; name: string; pitch: string; dice: string; img: string | undefined; isChosen: boolean }[];
  starter: boolean;
  blocked: boolean;
}

function isChosenNow(id: string): boolean {
  return chosenGames().includes(id);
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

  protected override async view(): Promise<ChooserView> {
    const games = allGames().map((each) => ({
      id: each.id,
      name: localize(`${each.id}.name`),
      pitch: localize(`${each.id}.pitch`),
      dice: localize(`${each.id}.dice`),
      img: artworkFor(playableTypes(each)[0]),
      isChosen: this.#isTicked(each.id),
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
    await reportRefusals(() => this.#start()).finally(() => (this.#isBusy = false));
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
