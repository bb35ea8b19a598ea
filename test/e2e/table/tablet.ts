import { join } from "node:path";
import { type CDPSession, expect, type Locator, test } from "@playwright/test";
import { loadChecks } from "./looks.ts";
import type { Seat } from "./seat.ts";

const WAYS_UP = { landscape: { width: 1024, height: 768 }, portrait: { width: 768, height: 1024 } };

const sessions = new WeakMap<Seat, CDPSession>();

/** Gives the page a touch screen, or takes it away. Playwright's own option would need a new page. */
export async function setTouch(seat: Seat, enabled: boolean): Promise<CDPSession> {
  const session = sessions.get(seat) ?? (await seat.page.context().newCDPSession(seat.page));
  sessions.set(seat, session);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled });
  return session;
}

/**
 * Turns a tablet both ways up with `part` open, and then gives the page its screen and its mouse back.
 * Resizing is most of the cost, so with `turn` off the screen only becomes a touch screen.
 */
export async function tabletFaultsIn(seat: Seat, part: Locator, name: string, { turn = true } = {}): Promise<string[]> {
  const screen = seat.page.viewportSize()!;
  await loadChecks(seat);
  await setTouch(seat, true);
  const found = [];
  for (const [way, size] of Object.entries(turn ? WAYS_UP : { unturned: screen })) {
    // Larger controls make a window taller, and it would have been opened with them.
    await (turn ? seat.page.setViewportSize(size) : seat.do(() => dispatchEvent(new Event("resize"))));
    const faults = await part.evaluate((element, width) => pageChecks.findTabletFaults(element, width), size.width);
    found.push(...faults.map((fault) => `${way}, ${fault}`));
    if (process.env.TABLET_SHOTS)
      await seat.page.screenshot({ path: join(process.env.TABLET_SHOTS, `${name}-${way}.png`) });
  }
  await setTouch(seat, false);
  if (turn) await seat.page.setViewportSize(screen);
  return found;
}

export async function fitsTablet(seat: Seat, part: Locator, name: string, { turn = true } = {}): Promise<void> {
  const faults = await test.step("on a tablet", () => tabletFaultsIn(seat, part, name, { turn }));
  expect.soft(faults, `${name}, on a tablet`).toEqual([]);
}
