// The people and demons that Sorcerer's scenarios start from.
import type { Locator } from "@playwright/test";
import { d, type Seat } from "../table/index.ts";

export const d10 = (...faces: number[]) => d(10, ...faces);
/** A pool of d10s with this top die, and ones for the rest. */
export const pool = (size: number, ...top: number[]) => d10(...top, ...Array(size - top.length).fill(1));

/** Stamina 3, Will 4, Lore 3, Humanity 4 and a Price of 1. */
export function sorcerer(gm: Seat, name: string, owner: string, system: object = {}, items: object[] = []) {
  return gm.create("Actor", { name, type: "sorcererSorcerer", system, items }, { [owner]: 3 });
}

export function ability(effect: string, system: object = {}) {
  return { name: effect, type: "sorcererAbility", system: { effect, ...system } };
}

/** Stamina 3, Will 4, Lore 3 and Power 4. Players have Limited rights. */
export function demon(gm: Seat, name: string, system: object = {}, items: object[] = []) {
  return gm.create("Actor", { name, type: "sorcererDemon", system, items }, { default: 1 });
}

/** 2 in each score. */
export function thug(gm: Seat, system: object = {}) {
  return gm.create(
    "Actor",
    { name: "Thug", type: "sorcererNpc", system: { hardened: true, ...system } },
    { default: 1 },
  );
}

export function button(within: Locator, verb: string): Locator {
  return within.locator(`[data-act="sorcerer.${verb}"]`).first();
}

export function press(within: Locator, name: string | RegExp): Promise<void> {
  return within.getByRole("button", { name }).first().click();
}

export async function supplements(gm: Seat, ...players: Seat[]): Promise<void> {
  await gm.do(async () => {
    await game.settings.set("sorceries", "sorcererSword", true);
    await game.settings.set("sorceries", "sorcererSoul", true);
  });
  for (const { page } of players) await page.waitForFunction(() => game.settings.get("sorceries", "sorcererSoul"));
}
