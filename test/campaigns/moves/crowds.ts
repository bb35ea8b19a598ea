// A GM's crowds, and their buttons in the tracker.
import * as engine from "../../../src/engine/index.ts";
import type { Campaign } from "../campaign.ts";
import type { Luck } from "../luck.ts";
import { people, seatFor } from "./acting.ts";
import { answerDialogs } from "./dialogs.ts";

export async function addCrowd(campaign: Campaign, luck: Luck): Promise<void> {
  const master = luck.document(people(campaign).filter((actor) => !actor.hasPlayerOwner));
  // A copy of a hidden NPC, added in the open, would tell the table its name.
  if (!master || engine.isConcealed(campaign.world, master)) return;
  const choices = { count: luck.between("count", 1, 5), onMap: luck.has("map", 0.5) };
  campaign.tell(`Gamemaster: adds a crowd of ${master.name} ${JSON.stringify(choices)}`);
  await seatFor(campaign, master, luck, true).act("core.crowd", master.uuid, choices);
}

export async function actTogether(campaign: Campaign, luck: Luck): Promise<void> {
  const gm = seatFor(campaign, null, luck, true);
  const { combat } = gm.screen;
  const fighters = combat?.turns.flatMap(({ actor }) => actor ?? []) ?? [];
  if (!combat || fighters.length === 0) return;
  const lead = luck.document(fighters.filter((actor) => engine.groupOf(combat, actor).length > 1));
  const move = lead && luck.oneOf("move", engine.movesOf(gm.world, lead));
  campaign.tell(
    `Gamemaster (${gm.chosenMode}): ${move ? `${move.label} for all of ${lead.name}'s kind` : "rolls all"}`,
  );
  await gm.start(() =>
    move
      ? engine.actAsGroup(gm, engine.groupOf(combat, lead), move, true)
      : engine.rollInitiativeFor(gm, combat, ...fighters),
  );
  await answerDialogs(campaign, gm, "core.group", luck);
}

export async function keepOne(campaign: Campaign, luck: Luck): Promise<void> {
  const actor = luck.document(people(campaign).filter(engine.fightToGoWith));
  if (!actor) return;
  campaign.tell(`Gamemaster: keeps ${actor.name}`);
  await campaign.gm.act("core.keep", actor.uuid);
}
