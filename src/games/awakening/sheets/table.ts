import { startAction } from "../../../core/actions/act";
import { once } from "../../../core/actions/button";
import { actorMadeBy } from "../../../core/actions/creation";
import { gameOf } from "../../../core/game";
import { askForRoll } from "../../../core/gm/request";
import { findDocument } from "../../../core/lookup";
import { openSheet } from "../../../core/sheets/open";
import { Panel } from "../../../core/sheets/panel";
import { Wizard } from "../../../core/sheets/wizard";
import { templatePath } from "../../../core/templates";
import { cardViews, ownTarot } from "../cards";
import { allDraws, CHRONICLE, currentChapter, faceUp, gameGoal, maySeeDraw } from "../chronicle";
import { cardsLeft } from "../deck";
import { say } from "../words";
import { wizardFor } from "./wizard";

const ID = "sorceries-awakening-table";

/** The deck, and the cards that have been laid out in this Chapter. */
export class TarotTable extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["awakening", "tarot-table"],
    position: { width: 900, height: 680 },
    window: { title: "SORCERIES.awakening.table.title", resizable: true },
    actions: {
      request(event: PointerEvent): Promise<void> {
        const owner = gameOf("awakening");
        return once(ID, event, async () => owner && askForRoll(owner));
      },
      newSidekick: (): Promise<void> => Wizard.open(wizardFor(true), null),
      newNpc: (event: PointerEvent, { dataset }: HTMLElement): Promise<void> =>
        once(ID, event, async () => {
          const card = await startAction("awakening.npc", null, {
            choices: { drawn: "drawn" in dataset },
            ask: !event.shiftKey,
          });
          if (card) await openSheet(actorMadeBy(card));
        }),
      editPrompts: (event: PointerEvent): Promise<void> =>
        once(ID, event, async () => {
          const name = game.i18n.localize("TYPES.Item.awakeningTarot");
          await openSheet(ownTarot() ?? (await Item.implementation.create({ name, type: "awakeningTarot" })));
        }),
    },
  };
  static override PARTS = { table: { template: templatePath("awakening/table") } };

  /** Every action and every undo ends with a write to its chat card. */
  static watch(): void {
    const redraw = (): void => TarotTable.redraw();
    Hooks.on("updateChatMessage", redraw);
    Hooks.on("updateItem", redraw);
  }

  protected override async view(): Promise<object> {
    const chapter = currentChapter();
    // Of someone else's private draw, a player sees only that a card lies face down.
    const hidden = allDraws().filter((draw) => draw.seenBy && (maySeeDraw(draw) || draw.chapter === chapter));
    const [open, down] = [faceUp(), hidden].map((draws) =>
      draws.map((draw) => (maySeeDraw(draw) ? { ...draw, cards: cardViews(draw.cards) } : {})),
    );
    return {
      isGM: game.user.isGM,
      heading: say("chapter", { chapter }),
      left: cardsLeft().length,
      goal: gameGoal(),
      chronicle: findDocument(CHRONICLE.uuid)?.uuid,
      open,
      down,
    };
  }
}
