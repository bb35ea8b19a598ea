// The driver that every test of an action goes through. See docs/testing.md.
import { test as base, expect, vi } from "vitest";
import { readCard } from "../../src/engine/index.ts";
import { cardSize } from "../support/card-size.ts";
import type { Seat } from "./seat.ts";
import { installGame } from "./system.ts";
import { Table } from "./table.ts";

export { expect };
export type { Card } from "./card.ts";
export { Fight } from "./fight.ts";
export { d } from "./random.ts";
export { openSaved } from "./saved.ts";
export { GAMES, installGame } from "./system.ts";
export type { Seat, Table };

/** Whatever a test has done, each card must be finished, within its budget, and drawable for all who can see it. */
export function checkCards(table: Table): void {
  for (const message of table.world.all("ChatMessage").filter(({ type }) => type === "card")) {
    expect(readCard(message)?.plan, "a card that can't be read, or is unfinished").toEqual([]);
    const { size, budget } = cardSize(message.toObject());
    expect(size, "a card over its budget").toBeLessThanOrEqual(budget);
  }
  for (const seat of [table.gm, table.p1, table.p2])
    for (const card of seat.cards) expect(card.text).not.toMatch(/undefined|\[object|NaN/);
}

/** Vitest's `test`, with a fresh table on which these games are installed. */
export function testsOf(...games: string[]) {
  return base.extend<{ table: Table; gm: Seat; p1: Seat; p2: Seat }>({
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async table({}, use) {
      for (const id of games) await installGame(id);
      // The ledger logs a write that fails, and the host's models log what Foundry would get wrong.
      const logged = vi.spyOn(console, "error");
      const table = new Table();
      await use(table);
      const errors = logged.mock.calls.flat().map(String);
      logged.mockRestore();
      expect(errors, "errors in the console").toEqual([]);
      checkCards(table);
    },
    gm: ({ table }, use) => use(table.gm),
    p1: ({ table }, use) => use(table.p1),
    p2: ({ table }, use) => use(table.p2),
  });
}
