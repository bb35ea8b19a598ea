import type { Browser } from "@playwright/test";
import type { Seat } from "../e2e/table/seat.ts";
import { Table } from "../e2e/table/table.ts";
import { hostRelease } from "../e2e/table/venue.ts";

export interface Figure {
  what: string;
  measured: string;
  budget: string;
  met: boolean;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

/** A GM alone in a new world. The bundler's `__name` helper is defined, since it finds its way into page functions. */
export async function newWorld(browser: Browser): Promise<{ gm: Seat; close(): Promise<void> }> {
  const table = new Table(browser, await hostRelease(14, { record: false }));
  const gm = await table.join("Gamemaster");
  await gm.page.addInitScript("globalThis.__name = (value) => value");
  await gm.page.evaluate("globalThis.__name = (value) => value");
  return { gm, close: () => table.close() };
}
