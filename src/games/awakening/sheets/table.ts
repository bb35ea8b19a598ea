import { actorMadeBy, askForRoll, type None, rulesWithId, startAction, typeName } from "../../../engine";
import { client, isVisible, templatePath, world } from "../../../foundry";
import { once, openSheet, Panel, Wizard } from "../../../ui";
import { CHRONICLE, currentChapter } from "../chronicle/chronicle";
import { type Draw, drawsOut, isFaceDown, labelOf, whoSeesDraw } from "../chronicle/draws";
import { gameGoal } from "../chronicle/pages";
import { hasStoryEnded } from "../story/ending";
import { localize } from "../strings";
import { cardsLeft, seemingCount } from "../tarot/deck";
import { type CardFace, cardFaces, ownTarot } from "../tarot/faces";
import { withoutRepeats } from "../tarot/places";
import { sidekickWizard } from "./wizard/wizard";

const ID = "sorceries-awakening-table";

/** Of someone else's private draw, a player sees only that a card lies face down. */
type DrawView = (Pick<Draw, "id" | "label" | "note" | "sideways"> & { cards: CardFace[] }) | None;

interface TableView {
  isGM: boolean;
  heading: string;
  left: number;
  goal: string;
  chronicle: string | undefined;
  open: DrawView[];
  down: DrawView[];
}

function drawViews(): { open: DrawView[]; down: DrawView[] } {
  const draws = drawsOut(world);
  const seen = withoutRepeats(draws.filter((draw) => isVisible(whoSeesDraw(draw))));
  const viewOf = ({ id }: Draw): DrawView => {
    const draw = seen.find((each) => each.id === id);
    return draw
      ? { id, label: labelOf(draw), note: draw.note, sideways: draw.sideways, cards: cardFaces(world, draw.cards) }
      : {};
  };
  return { open: draws.filter((draw) => !isFaceDown(draw)).map(viewOf), down: draws.filter(isFaceDown).map(viewOf) };
}

/** The deck, and the cards that have been laid out in this Chapter. */
export class TarotTable extends Panel {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["awakening", "tarot-table"],
    position: { width: 900, height: 680 },
    window: { title: "SORCERIES.awakening.table.title", resizable: true },
    actions: {
      request(event: PointerEvent): Promise<void> {
        const rules = rulesWithId("awakening");
        return once(ID, event, async () => rules && askForRoll(client, rules));
      },
      newSidekick: (): Promise<void> => Wizard.open(sidekickWizard, null),
      newNpc: (event: PointerEvent, { dataset }: HTMLElement): Promise<void> =>
        once(ID, event, async () => {
          const card = await startAction(client, "awakening.npc", null, {
            choices: { drawn: "drawn" in dataset },
            withDialog: !event.shiftKey,
          });
          if (card) await openSheet(actorMadeBy(world, card));
        }),
      editPrompts: (event: PointerEvent): Promise<void> =>
        once(ID, event, async () => {
          const name = typeName("Item", "awakeningTarot");
          await openSheet(ownTarot(world) ?? (await Item.implementation.create({ name, type: "awakeningTarot" })));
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

  protected override async view(): Promise<TableView> {
    const chapter = currentChapter(world);
    return {
      isGM: game.user.isGM,
      heading: hasStoryEnded(world) ? localize("actions.gameEnd.title") : localize("chapter", { chapter }),
      left: game.user.isGM ? cardsLeft(world).length : seemingCount(world),
      goal: gameGoal(world),
      chronicle: world.find(CHRONICLE.uuid)?.uuid,
      ...drawViews(),
    };
  }
}
