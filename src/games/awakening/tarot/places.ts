// Where each card lies, so that none is ever in two places.
import type { Change, World } from "../../../engine";
import { type Draw, drawsOut, isFaceDown, markPutBack } from "../chronicle/draws";
import { type Part, upright } from "./cards";
import { setDrawn } from "./deck";

/**
 * A card that is picked by hand leaves wherever it lay before. One that lies face up stays there for a private draw,
 * which its going would betray.
 */
export function withoutRepeats(draws: readonly Draw[]): Draw[] {
  const byClaim = draws.toSorted((a, b) => Number(isFaceDown(b)) - Number(isFaceDown(a)));
  const holders = new Map(byClaim.flatMap(({ id, cards }) => cards.map((card) => [upright(card), id] as const)));
  return draws.map((draw) => ({ ...draw, cards: draw.cards.filter((card) => holders.get(upright(card)) === draw.id) }));
}

/** Takes draws off the table and out of the story. Their cards go back in the deck, but for any that are `kept`. */
export function putBack(world: World, draws: readonly Draw[], kept: readonly string[] = []): Change[] {
  const ids = draws.map(({ id }) => id);
  const staying = drawsOut(world).flatMap(({ id, cards }) => (ids.includes(id) ? [] : cards));
  const held = new Set([...staying, ...kept].map(upright));
  const freed = draws.flatMap(({ cards }) => cards).filter((card) => !held.has(upright(card)));
  return [...ids.map(markPutBack), ...setDrawn(freed, false)];
}

/** The deals that lie in one draft of the wizard: all of them, or those for one part of the spread. */
export function dealsIn(world: World, draft: string, part?: Part): Draw[] {
  if (!draft) return [];
  return drawsOut(world).filter(({ waiting }) => waiting?.draft === draft && (!part || waiting.part === part));
}
