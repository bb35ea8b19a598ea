// A GM's factions, and their clocks.
import * as engine from "../../../src/engine/index.ts";
import type { Table } from "../../memory/table.ts";
import type { Campaign } from "../campaign.ts";
import { type Secret, word } from "../cast.ts";
import type { Luck } from "../luck.ts";
import { seatFor } from "./acting.ts";
import { answerDialogs } from "./dialogs.ts";

const [PLOT, CABAL] = ["Gunpowder", "Illuminati"];

/** A known faction with a secret clock, and an unknown one whose clock is marked as revealed. */
export async function plantFactions({ gm }: Table): Promise<Secret[]> {
  const open = { id: "open", name: "A new hall", size: 4, revealed: true };
  for (const [name, rights, clocks] of [
    ["The Guild", 1, [open, { id: "plot", name: PLOT, size: 2, revealed: false }]],
    [CABAL, 0, [open]],
  ] as const) {
    const ticks = Object.fromEntries(clocks.map(({ id }) => [id, 1]));
    await gm.create("Item", { name, type: "faction", system: { clocks, ticks } }, { default: rights });
  }
  return [word("a secret clock", PLOT), word("an unknown faction", CABAL)];
}

export async function tickClocks(campaign: Campaign, luck: Luck): Promise<void> {
  const gm = seatFor(campaign, null, luck, true);
  const all = engine.allClocks(campaign.world).map(({ reference }) => reference);
  const clocks = luck.shuffled(all, (each) => each).slice(0, luck.between("many", 1, 3));
  const choices = { clocks, by: luck.oneOf("by", [-2, -1, 1, 1, 1, 3]) };
  campaign.tell(`Gamemaster (${gm.chosenMode}): ticks ${JSON.stringify(choices)}`);
  await gm.start(() => engine.startAction(gm, "core.tick", null, { choices, withDialog: luck.has("dialog", 0.5) }));
  await answerDialogs(campaign, gm, "core.tick", luck);
}
