// Where the scenarios are played: in the test host, or in the Foundry world at FOUNDRY_URL.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { projectRoot } from "../../../tools/shared/files.ts";
import type { Guess } from "../../host/common/guesses.ts";
import { startHost } from "../../host/server/index.ts";
import { listedIn } from "./api-list.ts";

/** The only world that the scenarios will play in, since they delete everything in it. */
export const TEST_WORLD = "sorceries-test";

export interface Venue {
  logIn(page: Page, user: string): Promise<void>;
  close(): Promise<void>;
}

export interface Setting {
  /** Changes the unpacked system before the host loads it. */
  alterSystem?(folder: string): void;
  /** What the host finds in `world.json`. */
  world?: object;
  hotReload?: boolean;
  /** Whether the host notes what the system touches, which slows it. */
  record?: boolean;
  /** The guesses that the host makes the other way. */
  opposite?: readonly Guess[];
  /** The least and the most delay, in ms, on each message to and from each tab. */
  latency?: [number, number];
}

/** Hosts the release zip, unpacked outside the checkout, so that a file left out of it is missed. */
export async function hostRelease(generation: 13 | 14, setting: Setting = {}) {
  const { alterSystem, world, hotReload, opposite, latency, record = true } = setting;
  const folder = mkdtempSync(join(tmpdir(), "sorceries-"));
  const [system, data] = [join(folder, "system"), join(folder, "data")];
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(projectRoot, "release", "sorceries.zip"))))) {
    mkdirSync(dirname(join(system, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(system, path), bytes);
  }
  alterSystem?.(system);
  mkdirSync(data);
  if (world) writeFileSync(join(data, "world.json"), JSON.stringify(world));
  const host = await startHost({ system, data, generation, opposite, port: 0, worldId: TEST_WORLD, hotReload });
  return {
    /** The world as the host left it on disk. Set by `close`. */
    saved: undefined as any,
    async logIn(page: Page, user: string) {
      await page.addInitScript(
        (names) => Object.assign(globalThis, { previewKnown: names }),
        listedIn(undefined, generation),
      );
      await page.goto(
        `${host.url}/game?user=${user}${record ? "&record=1" : ""}${latency ? `&latency=${latency.join("-")}` : ""}`,
      );
    },
    async close() {
      if (this.saved) return;
      await host.close();
      this.saved = JSON.parse(readFileSync(join(data, "world.json"), "utf8"));
      rmSync(folder, { recursive: true });
    },
  };
}

/** Logs in through the join page. Only the Gamemaster may have a password. */
export function foundryAt({ FOUNDRY_URL: address = "", FOUNDRY_PASSWORD: password = "" }): Venue {
  return {
    async logIn(page, user) {
      await page.goto(`${address.replace(/\/(game|join)?\/?$/, "")}/join`);
      // Later builds of v14 have a text box where earlier ones have a list.
      const picker = page.locator("select[name=userid], input[name=userid], input[name=username]").first();
      if (await picker.evaluate(({ tagName }) => tagName === "SELECT")) {
        // The list disables a user who is logged in already, as in a second tab.
        await picker.evaluate((list) => list.querySelectorAll("option").forEach((each) => (each.disabled = false)));
        await picker.selectOption({ label: user });
      } else {
        await picker.fill(user);
      }
      await page.locator("input[name=password]").fill(user === "Gamemaster" ? password : "");
      await page.locator("button[name=join]").click();
      await page.waitForURL(/\/game/);
    },
    close: async () => {},
  };
}
