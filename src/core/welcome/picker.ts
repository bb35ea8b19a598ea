import { act } from "../actions/act";
import { once } from "../actions/button";
import { gameOf } from "../game";
import { storedValue } from "../ledger/values";
import { loadDocument } from "../lookup";
import { openSheet } from "../sheets/open";
import { Panel } from "../sheets/panel";
import { Wizard } from "../sheets/wizard";
import { templatePath } from "../templates";
import { t } from "../text";
import { freeCharacters } from "./adopt";
import { chosenGames } from "./chosen";
import { type PackEntry, worldCopy } from "./starter";
import { startTour } from "./tours";

const ID = "sorceries-picker";

function hasCharacter(): boolean {
  return game.actors.some((actor) => actor.isOwner);
}

/** Offers a player who has no character a ready one, or the wizard. */
export class CharacterPicker extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["panel", "picker"],
    position: { width: 620 },
    window: { title: "SORCERIES.welcome.pick" },
    actions: {
      adopt(this: CharacterPicker, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        const { game: gameId = "", character = "", id: _id = "" } = dataset;
        return once(ID, event, async () => {
          const card = await act("core.adopt", null, { game: gameId, character, user: game.user.id });
          await (card ? this.close() : this.render());
          const owner = card && gameOf(gameId);
          if (!owner) return;
          await openSheet(worldCopy({ uuid: character, _id }));
          await startTour(owner);
        });
      },
      async create(this: CharacterPicker, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        await this.close();
        const plan = gameOf(dataset.game ?? "")?.wizard(null);
        if (plan) await Wizard.open(plan, null);
      },
    },
  };
  static override PARTS = { picker: { template: templatePath("core/picker") } };

  static #hadOne = false;

  static async offer(): Promise<void> {
    CharacterPicker.#hadOne = hasCharacter();
    if (game.user.isGM || chosenGames().length === 0 || CharacterPicker.#hadOne) return;
    await CharacterPicker.open();
  }

  /** Someone may have taken a character, or had theirs taken back. */
  static async follow(): Promise<void> {
    const [had, has] = [CharacterPicker.#hadOne, hasCharacter()];
    CharacterPicker.#hadOne = has;
    if (had && !has) await CharacterPicker.offer();
    else CharacterPicker.redraw();
  }

  protected override async view(): Promise<object> {
    const games = chosenGames().map(async (each) => ({
      id: each.id,
      name: t(`${each.id}.name`),
      ready: await Promise.all(freeCharacters(each).map(withLooks)),
    }));
    return { games: await Promise.all(games) };
  }
}

async function withLooks(entry: PackEntry): Promise<object> {
  const actor = await loadDocument(entry.uuid);
  return { ...entry, looks: actor instanceof Actor && storedValue(actor, "system.looks") };
}
