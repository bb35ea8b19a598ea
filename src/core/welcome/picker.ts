import { act } from "../actions/act";
import { once } from "../actions/button";
import { gameOf } from "../game";
import { openSheet } from "../sheets/open";
import { Panel } from "../sheets/panel";
import { Wizard } from "../sheets/wizard";
import { templatePath } from "../templates";
import { t } from "../text";
import { freeCharacters } from "./adopt";
import { chosenGames } from "./chosen";
import { worldCopy } from "./starter";

const ID = "sorceries-picker";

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
          if (card) await openSheet(worldCopy({ uuid: character, _id }));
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

  static async offer(): Promise<void> {
    if (game.user.isGM || chosenGames().length === 0 || game.actors.some((actor) => actor.isOwner)) return;
    await CharacterPicker.open();
  }

  protected override async view(): Promise<object> {
    return {
      games: chosenGames().map((each) => ({ id: each.id, name: t(`${each.id}.name`), ready: freeCharacters(each) })),
    };
  }
}
