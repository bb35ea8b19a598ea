import { actionName, actorMadeBy, localize, type Rank, RANKS, rulesOfAction, startAction } from "../../engine";
import { client, world } from "../../foundry";
import { ActionMenu } from "../action-menu";
import type { Tool } from "../games/game";
import { openSheet } from "../open-sheet";

const RANK_ICONS: Record<Rank, string> = {
  minor: "systems/sorceries/icons/core/pawn.svg",
  equal: "systems/sorceries/icons/core/crossed-swords.svg",
  dangerous: "systems/sorceries/icons/core/crowned-skull.svg",
};

/** A game's tool for the action that it made with `defineQuickNpc`. The new NPC's sheet opens. */
export function quickNpcTool(actionId: string): Tool {
  const open = (): Promise<void> => {
    const gameId = rulesOfAction(actionId)?.id ?? "";
    const items = RANKS.map((rank) => ({
      name: localize(`quickNpc.${rank}`),
      img: RANK_ICONS[rank],
      summary: localize(`${gameId}.ranks.${rank}`),
      async run(): Promise<void> {
        const card = await startAction(client, actionId, null, { choices: { rank }, withDialog: false });
        if (card) await openSheet(actorMadeBy(world, card));
      },
    }));
    return ActionMenu.open(actionName(actionId), gameId, items);
  };
  return { id: "quickNpc", icon: "fa-solid fa-user-plus", gmOnly: true, open };
}
