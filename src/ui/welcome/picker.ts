import { isStash, type Json, localize, storedValue } from "../../engine";
import { act, chosenGames, freeCharacters, type IndexEntry, templatePath, world, worldCopy } from "../../foundry";
import { once } from "../buttons/act-button";
import { gameWithId, offeredGames } from "../games/game";
import { openSheet } from "../open-sheet";
import { Panel } from "../panel";
import { Wizard } from "../wizard/wizard";
import { startTour } from "./tours";

const ID = "sorceries-picker";

type ReadyView = IndexEntry & { looks: Json };

interface PickerView {
  games: { id: string; name: string; hasWizard: boolean; ready: ReadyView[] }[];
  noGm: boolean;
}

/** Everyone owns the stash, which is nobody to play. */
export function ownsAnActor(): boolean {
  return game.actors.some((actor) => actor.isOwner && !isStash(actor));
}

export function needsPicker(): boolean {
  return !game.user.isGM && chosenGames().length > 0 && !ownsAnActor();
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
        const { game: gameId = "", character = "" } = dataset;
        return once(ID, event, async () => {
          const card = await act("core.adopt", null, { game: gameId, character, user: game.user.id });
          const owner = card && gameWithId(gameId);
          if (!owner) return;
          await openSheet(worldCopy(character));
          await startTour(owner);
        });
      },
      async create(this: CharacterPicker, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        await this.close();
        const plan = gameWithId(dataset.game)?.wizard?.(null);
        if (plan) await Wizard.open(plan, null);
      },
    },
  };
  static override PARTS = { picker: { template: templatePath("core/picker") } };

  /** Set while the player needs it, even if they have closed it. Foundry lists a window only once it is drawn. */
  static #offered: CharacterPicker | undefined;

  /** Opens as a player comes to need it, keeps up with the world, and closes once they don't. */
  static async follow({ reopen = false } = {}): Promise<void> {
    const earlier = CharacterPicker.#offered;
    const picker = needsPicker() ? (earlier ?? new CharacterPicker()) : undefined;
    CharacterPicker.#offered = picker;
    await (picker ? picker.render({ force: reopen || !earlier }) : earlier?.close());
  }

  protected override async view(): Promise<PickerView> {
    const games = offeredGames().map(async (each) => ({
      id: each.id,
      name: localize(`${each.id}.name`),
      hasWizard: each.wizard !== undefined,
      ready: await Promise.all(freeCharacters(each).map(withLooks)),
    }));
    return { games: await Promise.all(games), noGm: !game.users.activeGM };
  }
}

async function withLooks(entry: IndexEntry): Promise<ReadyView> {
  const actor = worldCopy(entry.uuid) ?? (await world.load(entry.uuid));
  return { ...entry, looks: actor && storedValue(actor, "system.looks") };
}
