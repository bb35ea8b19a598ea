// What Awakening's tests in Node share. The people are those of the browser tests.
import { drawsOut } from "../../../src/games/awakening/chronicle/draws.ts";
import { CHRONICLE, DECK } from "../../e2e/awakening/cast.ts";
import { d, type Seat } from "../../memory/index.ts";

export { CHRONICLE, DECK, HEALTH, IQ, neonate, NERVE, npc } from "../../e2e/awakening/cast.ts";

export const spell = (name: string, system: object) => ({ name, type: "awakeningSpell", system });

export function cardsLeft(seat: Seat): number {
  return seat.world.find(DECK)?.cards.contents.filter(({ drawn }) => !drawn).length ?? 78;
}

/** Makes the next draws take the first card that is left, upright. `besides` is how many cards they pass over. */
export function willDrawTop(gm: Seat, count = 1, { sideways = false, besides = 0 } = {}): void {
  const sides = (taken: number) => (cardsLeft(gm) - besides - taken) * (sideways ? 1 : 2);
  gm.willRoll(...Array.from({ length: count }, (_, taken) => d(sides(taken), 1)));
}

/** Has this user answer the newest card's opposed roll with these faces. */
export async function answer(seat: Seat, ...faces: number[]): Promise<void> {
  seat.willRoll(d(6, ...faces));
  await seat.card.press("awakening.contest");
}

/** The draws that lie face up on the table, and those that lie face down. */
export function drawsOn(seat: Seat, lie: "up" | "down" = "up") {
  return drawsOut(seat.world).filter(({ seenBy }) => (seenBy === null) === (lie === "up"));
}

export function chronicle(seat: Seat): string {
  const pages = seat.world.find(CHRONICLE).pages.contents.toSorted((a, b) => a.sort - b.sort);
  return pages.map(({ name, _source }) => `${name}: ${_source.text.content}`).join("\n");
}

/** The words of each page of the chronicle, or of the GMs' journal, under its name and in order. */
export function pagesIn(seat: Seat, journal = CHRONICLE): Record<string, string> {
  const pages = seat.world.find(journal)?.pages.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  return Object.fromEntries(pages.map(({ name, _source }) => [name, seat.world.plainText(_source.text.content)]));
}

export function actorNamed(seat: Seat, name: string): string {
  return seat.world.all("Actor").find((actor) => actor.name === name).uuid;
}

/** Whom an actor's conditions of one kind come from. */
export function sourcesOf(seat: Seat, actor: string, kind: "guard" | "grapple"): string[] {
  return seat.read(actor, "system.conditions").flatMap((each) => (each.kind === kind ? each.source : []));
}

/** Has the first win a Grapple against the second. */
export async function hold(gm: Seat, holder: string, held: string): Promise<void> {
  gm.willRoll(d(6, 6, 5));
  await gm.act("awakening.grapple", holder, { targets: [held] });
  await answer(gm, 1, 2);
}

export const by = (modifier: string, amount: number) => ({ path: `system.modifiers.${modifier}`, by: amount });
export const SLOWED = { name: "Slowed", unit: "rounds", amount: "2", changes: [by("rolls", -3)] };

/** Has the GM put a condition on someone. */
export function put(gm: Seat, bearer: string, name: string, changes: object[], terms = {}) {
  return gm.act("core.condition", null, { name, targets: [bearer], changes, ...terms });
}

/** The names of an actor's conditions. */
export function borne(seat: Seat, actor: string): string[] {
  return seat.read(actor, "system.conditions").map(({ name }) => name);
}
