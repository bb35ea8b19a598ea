// The people and things that Sorcery Street's scenarios start from.
import type { Locator } from "@playwright/test";
import type { Seat } from "../table/index.ts";

export const HP = "system.hp.value";
export const MANA = "system.mana.value";
export const GRIMOIRE = "Compendium.sorceries.street-grimoires.Item.grimoireCaretake";

const SPELLS = [
  { name: "Brick", type: "streetSpell", sort: 1, system: { dice: "1d8", effect: "damage", grimoire: GRIMOIRE } },
  { name: "Knock", type: "streetSpell", sort: 2, system: { grimoire: GRIMOIRE } },
];

/** A mage with Body 10, Intellect 12, Psyche 8, 6 HP, 3 Mana, and the spells Brick (1d8 damage) and Knock. */
export function mage(gm: Seat, name: string, owner?: string, system: object = {}): Promise<string> {
  const usual = { abilities: { body: 10, intellect: 12, psyche: 8 }, hp: { value: 6, max: 6 }, grimoire: GRIMOIRE };
  const source = { name, type: "streetMage", system: { ...usual, ...system }, items: SPELLS };
  return gm.create("Actor", source, owner ? { [owner]: 3 } : {});
}

/** An NPC whose tokens are unlinked, with 10 in each score, 5 HP, 2 Mana and the same spells. */
export function thug(gm: Seat, name = "Thug"): Promise<string> {
  const system = { hp: { value: 5, max: 5 }, mana: { value: 2, max: 2 }, grimoire: GRIMOIRE };
  return gm.create("Actor", { name, type: "streetNpc", system, items: SPELLS });
}

export async function currentPlace(gm: Seat, pool: number, name = "The Crypt"): Promise<string> {
  const uuid = await gm.create("Item", { name, type: "streetPlace", system: { pool: { value: pool, max: pool } } });
  await gm.setSetting("streetPlace", uuid);
  return uuid;
}

export function row(sheet: Locator, name: string): Locator {
  return sheet.locator("[data-item-id]").filter({ hasText: name });
}

export function button(within: Locator, action: string): Locator {
  return within.locator(`[data-act="${action}"]`).first();
}
