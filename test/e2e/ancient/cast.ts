// The people and things that Ancient Sorcery's scenarios start from.
import type { Locator } from "@playwright/test";
import { d, type Seat } from "../table/index.ts";

export const WILLPOWER = "system.willpower.value";
export const HEALTH = "system.health.value";

/** A Solaroid with Willpower 8, Essence 2 and Occult 4, so ten dice, and with these schools. */
export async function sorcerer(gm: Seat, name: string, owner?: string, schools: string[] = [], system = {}) {
  const usual = { tier: "solaroid", essence: 2, willpower: { value: 8, max: 8 }, abilities: { occult: { rating: 4 } } };
  const source = {
    name,
    type: owner ? "ancientSorcerer" : "ancientNpc",
    system: { ...usual, nature: "sorcerer", ...system },
  };
  const uuid = await gm.create("Actor", source, owner ? { [owner]: 3 } : {});
  for (const school of schools) await give(gm, uuid, "schools", school);
  return uuid;
}

/** Gives an actor an item from a compendium, and returns the copy's uuid. */
export function give(gm: Seat, actor: string, pack: string, name: string, system = {}): Promise<string> {
  return gm.run(
    async ([uuid, key, wanted, changes]) => {
      const original = await foundry.utils.fromUuid(
        game.packs.get(key).index.find((entry) => entry.name === wanted).uuid,
      );
      const source = foundry.utils.mergeObject(game.items.fromCompendium(original), { system: changes });
      const [made] = await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [source]);
      return made.uuid;
    },
    [actor, `sorceries.ancient-${pack}`, name, system] as const,
  );
}

/** A pool of d10 with this many 9s. The rest are 2s. */
export function hits(count: number, dice = 10): number[] {
  return d(10, ...Array.from({ length: dice }, (_, index) => (index < count ? 9 : 2)));
}

export const BOTCH = d(10, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2);

/** Declares a spell named "Spell" and shapes it, one roll for each number of successes. Returns its uuid. */
export async function shaped(seat: Seat, actor: string, school: string, rolls: number[], choices = {}) {
  await seat.page.waitForFunction(
    ([uuid, name]) => foundry.utils.fromUuidSync(uuid)?.items.getName(name),
    [actor, school],
  );
  const named = { name: "Spell", ...choices };
  await seat.act("ancient.declare", actor, { item: await seat.itemOf(actor, school), ...named });
  for (const count of rolls) {
    await seat.willRoll(hits(count));
    await seat.act("ancient.shape", actor);
  }
  return seat.itemOf(actor, named.name);
}

export function press(within: Locator, verb: string, { skipDialog = false } = {}): Promise<void> {
  return within
    .locator(`[data-act="ancient.${verb}"]:visible`)
    .first()
    .click({ modifiers: skipDialog ? ["Shift"] : [] });
}

export function row(sheet: Locator, name: string): Locator {
  return sheet.locator("li[data-item-id]").filter({ hasText: name });
}

export function undo(seat: Seat, card: string): Promise<void> {
  return seat.do((id) => game.system.api.undo(game.messages.get(id)), card);
}

export async function overrule(gm: Seat, card: string, verdict: number): Promise<void> {
  await gm.cardFor(card).locator("[data-action=overrule]").click();
  await gm.dialog.locator("[name=verdict]").fill(String(verdict));
  await gm.confirm();
}
