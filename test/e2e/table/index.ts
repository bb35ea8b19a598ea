// The driver that every browser test goes through. See docs/testing.md.
import { test as base, expect } from "@playwright/test";
import { cardSize } from "../../support/card-size.ts";
import { unlistedUses } from "./api-list.ts";
import type { Seat } from "./seat.ts";
import { Table } from "./table.ts";
import { foundryAt, hostRelease, type Setting } from "./venue.ts";

export { expect };
export { d, type Seat } from "./seat.ts";

interface TestFixtures {
  table: Table;
  gm: Seat;
  p1: Seat;
  p2: Seat;
  /** Hosts a world of the test's own. Such a test is tagged `@host`, as Foundry can't be asked to. */
  ownWorld: (setting?: Setting) => Promise<{ table: Table; saved(): Promise<any> }>;
}

async function checkClean(table: Table): Promise<void> {
  for (const seat of table.seats) await table.noteTouched(seat);
  const cards = await table.seats[0]?.run(() =>
    game.messages.filter(({ system }) => system.plan?.length === 0).map((card) => card.toObject()),
  );
  expect(
    (cards ?? []).map(cardSize).filter(({ size, budget }) => size > budget),
    "cards over their budget",
  ).toEqual([]);
  const touched = [...table.touched];
  table.touched.clear();
  expect(table.problems.splice(0), "errors and warnings in the console").toEqual([]);
  expect(
    unlistedUses(touched, base.info().project.metadata.generation),
    "parts of Foundry that docs/foundry-api.yaml doesn't list",
  ).toEqual([]);
}

export const test = base.extend<TestFixtures, { sharedTable: Table }>({
  sharedTable: [
    async ({ browser }, use, { project }) => {
      const isFoundry = project.name === "foundry";
      const venue = isFoundry
        ? foundryAt(process.env)
        : await hostRelease(project.metadata.generation, project.metadata);
      const table = new Table(browser, venue);
      await use(table);
      await table.close();
    },
    { scope: "worker" },
  ],
  async table({ sharedTable }, use, info) {
    await sharedTable.clear();
    await use(sharedTable);
    for (const { page, user } of info.status === info.expectedStatus ? [] : sharedTable.seats) {
      await page.screenshot({ path: info.outputPath(`${user}.png`) });
    }
    await checkClean(sharedTable);
  },
  gm: async ({ table }, use) => use(await table.seat("Gamemaster")),
  p1: async ({ table }, use) => use(await table.seat("Player1")),
  p2: async ({ table }, use) => use(await table.seat("Player2")),
  async ownWorld({ browser }, use, { project }) {
    const tables: Table[] = [];
    await use(async (setting) => {
      const venue = await hostRelease(project.metadata.generation, { ...project.metadata, ...setting });
      const table = new Table(browser, venue);
      tables.push(table);
      const saved = async () => {
        for (const seat of table.seats) await table.noteTouched(seat);
        await table.close();
        return venue.saved;
      };
      return { table, saved };
    });
    for (const table of tables) await checkClean(table).finally(() => table.close());
  },
});
