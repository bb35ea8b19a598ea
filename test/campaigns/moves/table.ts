// All else that happens at a table: fights, time, the shared actions, and the GM's hand.
import * as engine from "../../../src/engine/index.ts";
import { Fight } from "../../memory/fight.ts";
import type { Campaign } from "../campaign.ts";
import type { Luck } from "../luck.ts";
import { people, seatFor } from "./acting.ts";
import { answerDialogs } from "./dialogs.ts";

export async function fight(campaign: Campaign, luck: Luck): Promise<void> {
  const { gm } = campaign;
  const { combat } = gm.screen;
  if (!combat) {
    const fighters = luck.shuffled(people(campaign), ({ uuid }) => uuid).slice(0, luck.between("size", 2, 5));
    campaign.tell(`A fight begins: ${fighters.map(({ name }) => name).join(", ")}`);
    await Fight.of(
      gm,
      fighters.map(({ uuid }) => uuid),
      { ordered: luck.has("ordered", 0.6) },
    );
    return;
  }
  const button = luck.oneOf("button", [
    "nextTurn",
    "nextTurn",
    "nextRound",
    "nextRound",
    "nextRound",
    "previousRound",
    "end",
  ] as const);
  if (button === "previousRound" && combat.round < 2) return;
  campaign.tell(`The tracker: ${button}`);
  await new Fight(gm, combat.uuid)[button]();
}

export async function passTime(campaign: Campaign, luck: Luck): Promise<void> {
  const seconds = luck.oneOf("seconds", [5, 60, 600, 3600, 86_400, 8 * 86_400, -60]);
  campaign.tell(`The clock moves ${seconds} seconds`);
  await campaign.advanceTime(seconds);
}

export async function typeInBar(campaign: Campaign, luck: Luck): Promise<void> {
  const actor = luck.document(people(campaign));
  const bar = actor && luck.oneOf("bar", engine.actorTraits(actor.type).bars ?? []);
  if (!bar) return;
  const [seat, by] = [seatFor(campaign, actor, luck), luck.oneOf("by", [-20, -9, -4, -2, -1, 1, 3, 9])];
  campaign.tell(`${seat.user.name} (${seat.chosenMode}): types ${by} in ${actor.name}'s ${bar} bar`);
  await seat.typeInBar(actor.uuid, bar, by);
}

export async function askForRoll(campaign: Campaign, luck: Luck): Promise<void> {
  const { gm, stage } = campaign;
  const rules = luck.oneOf("game", stage.games);
  campaign.tell(`Gamemaster (${gm.chosenMode}): asks for a roll`);
  await gm.start(() => engine.askForRoll(gm, rules));
  await answerDialogs(campaign, gm, "core.request", luck);
}

function itemsOn(campaign: Campaign): any[] {
  return people(campaign).flatMap(({ items }) => items.contents);
}

export async function handOver(campaign: Campaign, luck: Luck): Promise<void> {
  const item = luck.document(itemsOn(campaign).filter(({ type }) => engine.itemTraits(type).possession));
  const isOther = (actor) => actor !== item.actor && engine.rulesOfType(actor.type) === engine.rulesOfType(item.type);
  const to = item && luck.document(people(campaign).filter(isOther));
  if (!to) return;
  campaign.tell(`Gamemaster (${campaign.gm.chosenMode}): moves ${item.name} from ${item.actor.name} to ${to.name}`);
  await campaign.gm.act("core.move", item.actor.uuid, { item: item.uuid, to: to.uuid });
}

export async function refresh(campaign: Campaign): Promise<void> {
  if (!(await engine.staleCopies(campaign.world)).some(({ changes }) => changes.length > 0)) return;
  campaign.tell("Gamemaster: refreshes older copies");
  await campaign.gm.act("core.refresh", null);
}

/** Pastes in one of a table's own rows, with its words or numbers changed. */
export async function importRow(campaign: Campaign, luck: Luck): Promise<void> {
  const { gm, world } = campaign;
  const holder = luck.document(
    [...world.all("Item"), ...itemsOn(campaign)].filter((item) => engine.tablesOf(item).length > 0),
  );
  if (!holder) return;
  const table = luck.oneOf("table", engine.tablesOf(holder));
  const row = luck.oneOf("row", (await table.read(world, holder)).rows);
  const isWords = (key: string) => typeof row?.[key] === "string" && /\w \w/.test(row[key]);
  const column = luck.oneOf("column", Object.keys(row ?? {}).filter(isWords));
  if (!row || !column) return;
  const rows = [{ ...row, [column]: `${row[column]} again` }];
  campaign.tell(`Gamemaster: imports ${JSON.stringify(rows)} into ${holder.name}`);
  await gm.act("core.import", null, {
    game: engine.rulesOfType(holder.type)!.id,
    table: table.id,
    holder: holder.uuid,
    rows,
  });
}

/** Sets a bar on a sheet, renames an item, or clicks a status on a token. */
export async function editByHand(campaign: Campaign, luck: Luck): Promise<void> {
  const { gm, world } = campaign;
  const actor = luck.document(people(campaign));
  if (!actor) return;
  const item = luck.document<any>(actor.items.contents);
  const path = `system.${luck.oneOf("bar", engine.actorTraits(actor.type).bars ?? [])}.value`;
  const now = engine.valueAt(actor._source, path);
  if (luck.has("number", 0.5) && typeof now === "number") {
    const to = Math.max(0, now + luck.oneOf("by", [-5, -1, 1]));
    // A sheet saves only what has changed.
    if (to === now) return;
    campaign.tell(`By hand: ${actor.name}'s ${path} is set to ${to}`);
    await gm.update(actor.uuid, { [path]: to });
  } else if (item && luck.has("item", 0.5)) {
    campaign.tell(`By hand: ${actor.name}'s ${item.name} is renamed`);
    await gm.update(item.uuid, { name: `${item.name} II` });
  } else {
    const { statuses } = campaign.stage.games.find(({ actorTypes }) => actor.type in actorTypes);
    const { id } = luck.oneOf("status", [{ id: engine.DEAD }, ...statuses]);
    campaign.tell(`By hand: ${actor.name}'s status ${id} is toggled`);
    await world.setStatus(actor, id, !actor.statuses.has(id));
  }
}

export async function deleteByHand(campaign: Campaign, luck: Luck): Promise<void> {
  const actor = luck.document(people(campaign));
  const doomed = luck.has("actor", 0.35) ? (actor?.token ?? actor) : luck.document<any>(actor?.items.contents ?? []);
  if (!doomed) return;
  campaign.tell(`By hand: ${doomed.name} is deleted`);
  await campaign.gm.delete(doomed.uuid);
}
