// What Sorcerer's browser tests share.
import type { Locator } from "@playwright/test";
import { d, expect, type Seat } from "../table/index.ts";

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

/** Clicks Print in a sheet's menu, and gives the words on the paper. */
export async function printed(seat: Seat, actor: string): Promise<string> {
  const sheet = await seat.open(actor);
  await sheet.locator("[data-action=toggleControls]").click();
  await sheet.locator("[data-action=print]").click();
  const paper = seat.page.frameLocator("#sorceries-print").locator(".paper");
  await expect(paper.locator("h1")).toHaveText(await seat.read(actor, "name"));
  const text = await paper.textContent();
  await seat.close(sheet);
  return text!;
}
