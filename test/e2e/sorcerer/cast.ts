// What Sorcerer's browser tests share.
import type { Locator } from "@playwright/test";
import { d, type Seat } from "../table/index.ts";

export * from "./people.ts";

export const d10 = (...faces: number[]) => d(10, ...faces);
/** A pool of d10s with this top die, and ones for the rest. */
export const pool = (size: number, ...top: number[]) => d10(...top, ...Array(size - top.length).fill(1));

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
