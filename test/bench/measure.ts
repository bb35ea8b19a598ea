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

interface BenchWorld {
  gm: Seat;
  join(user: string): Promise<Seat>;
  close(): Promise<void>;
}

/** A GM alone in a new world. The bundler's `__name` helper is defined, since it finds its way into page functions. */
export async function newWorld(browser: Browser): Promise<BenchWorld> {
  const table = new Table(browser, await hostRelease(14, { record: false }));
  const join = async (user: string): Promise<Seat> => {
    const seat = await table.join(user);
    await seat.page.addInitScript("globalThis.__name = (value) => value");
    await seat.page.evaluate("globalThis.__name = (value) => value");
    return seat;
  };
  return { gm: await join("Gamemaster"), join, close: () => table.close() };
}
