import { canSee, factionsIn, factionView, isFaction, localize, thoseAwareOf } from "../../engine";
import { foundryItem, templatePath, viewer, world } from "../../foundry";
import { lookOf, offeredGames } from "../games/game";
import { openSheet } from "../open-sheet";
import { Panel } from "../panel";
import { toggleRevealed, withButtons } from "./controls";

/** Every faction that this user knows of, with its standing and its clocks. */
export class FactionsPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "sorceries-factions",
    classes: ["panel", "factions-panel"],
    position: { width: 580 },
    window: { title: "SORCERIES.gm.tools.factions" },
    actions: {
      async reveal(_event: PointerEvent, button: HTMLElement): Promise<void> {
        const faction: unknown = world.find(button.dataset.uuid);
        if (game.user.isGM && isFaction(faction)) await toggleRevealed(faction);
      },
      async addFaction(event: PointerEvent): Promise<void> {
        if (!game.user.isGM || event.detail > 1) return;
        const [_id, system] = [world.newId(), { game: offeredGames()[0]?.id ?? "" }];
        await world.create("Item", null, [{ _id, name: localize("factions.new"), type: "faction", system }]);
        await openSheet(world.find(`Item.${_id}`));
      },
    },
  };
  static override PARTS = { panel: { template: templatePath("core/factions") } };

  /** A faction's sheet names other documents, and Foundry redraws it only when it changes itself. */
  static watch(): void {
    const redrawSheets = (): void => {
      for (const faction of factionsIn(world)) foundryItem(faction)?.render();
    };
    const onItem = (item: Item.Implementation): void => {
      if (item.actor) return;
      FactionsPanel.redraw();
      redrawSheets();
    };
    Hooks.on("createItem", onItem);
    Hooks.on("updateItem", onItem);
    Hooks.on("deleteItem", onItem);
    Hooks.on("createActor", redrawSheets);
    Hooks.on("updateActor", redrawSheets);
    Hooks.on("deleteActor", redrawSheets);
  }

  protected override async view(): Promise<object> {
    const known = factionsIn(world).filter((faction) => canSee(viewer, thoseAwareOf(faction)));
    const factions = known.map((faction) => {
      const shown = factionView(viewer, faction);
      return { ...shown, look: lookOf(faction), clocks: shown.clocks.map((clock) => withButtons(faction, clock)) };
    });
    return { isGM: game.user.isGM, factions, hasClocks: factions.some(({ clocks }) => clocks.length > 0) };
  }
}
