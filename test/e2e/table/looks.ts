import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import axe from "axe-core";
import * as checks from "./page-checks.ts";
import type { Seat } from "./seat.ts";
import * as tabletChecks from "./tablet-checks.ts";

type Check = Exclude<keyof typeof checks, "findFaults" | "runAxe">;

/**
 * Checks a window or a card in both themes: axe finds nothing, nothing spills sideways, no string is
 * missing, and Foundry's default styles make no difference.
 */
export function looksRight(seat: Seat, part: Locator, name: string): Promise<void> {
  return inspect(seat, part, name, ["inaccessible", "missingStrings", "spills", "movedByCoreStyles"]);
}

export async function inspect(seat: Seat, part: Locator, name: string, wanted: Check[]): Promise<void> {
  expect.soft(await faultsIn(seat, part, name, wanted), name).toEqual([]);
}

/** It leaves the page in the other theme. With SHOTS set to a folder, it saves a picture of each theme there. */
export async function faultsIn(seat: Seat, part: Locator, name: string, wanted: readonly Check[]): Promise<string[]> {
  const isDark = await seat.run(() => document.body.matches(".theme-dark"));
  await loadChecks(seat);
  const found = [];
  for (const [theme, names] of [
    [isDark ? "dark" : "light", [...wanted, "poorContrast"]],
    // Only colours differ between the themes.
    [isDark ? "light" : "dark", ["poorContrast"]],
  ] as const) {
    await seat.page.emulateMedia({ colorScheme: theme });
    let faults = null;
    while (!faults)
      faults = await part.evaluate((element, given) => pageChecks.findFaults(element, given), { theme, names });
    found.push(...faults);
    if (process.env.SHOTS) await part.screenshot({ path: join(process.env.SHOTS, `${name}-${theme}.png`) });
  }
  return found;
}

/** Each trip to the browser costs more than most checks do, so they are all put there once. */
export async function loadChecks({ run }: Seat): Promise<void> {
  if (await run(() => "pageChecks" in window)) return;
  const all = { ...checks, ...tabletChecks };
  const functions = Object.values(all).join("\n");
  await run(`${axe.source};\n{ ${functions}\nwindow.pageChecks = { ${Object.keys(all).join()} } }`);
}
