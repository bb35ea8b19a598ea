// The people and things that Awakening's scenarios start from.
import type { Locator } from "@playwright/test";
import type { Seat } from "../table/index.ts";

export const IQ = "system.attributes.iq.value";
export const NERVE = "system.attributes.nerve.value";
export const HEALTH = "system.health.value";
export const DECK = "Cards.awakeningDeck000";
export const CHRONICLE = "JournalEntry.awakeningStory00";

/** A Neonate with 2 in everything but Legend. */
export function neonate(gm: Seat, name: string, owner: string, items: object[] = []): Promise<string> {
  const [score, pool] = [{ value: 2 }, { value: 2, max: 2 }];
  const attributes = { resourcefulness: score, audacity: score, nerve: pool, iq: pool };
  return gm.create("Actor", { name, type: "awakeningNeonate", system: { attributes }, items }, { [owner]: 3 });
}

/** Known to the players by name only. */
export function npc(gm: Seat, name: string, knowledge: number): Promise<string> {
  return gm.create("Actor", { name, type: "awakeningNpc", system: { knowledge } }, { default: 1 });
}

export function button(within: Locator, verb: string): Locator {
  return within.locator(`[data-act="awakening.${verb}"]`).first();
}

export function cardsLeft(seat: Seat): Promise<number> {
  return seat.run(() => game.cards.contents[0].cards.filter(({ drawn }) => !drawn).length);
}

/** The random number that makes the GM's client draw the first card that is left, upright. */
export const TOP = [0.9999];

export function chronicle(seat: Seat): Promise<string> {
  return seat.run((uuid) => {
    const pages = foundry.utils.fromUuidSync(uuid).pages.contents.toSorted((a, b) => a.sort - b.sort);
    return pages.map(({ name, text }) => `${name}: ${text.content}`).join("\n");
  }, CHRONICLE);
}

export async function openTable(seat: Seat): Promise<Locator> {
  await seat.useTool("table", "awakening");
  return seat.page.locator(".tarot-table");
}
