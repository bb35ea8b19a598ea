import type { CardSummary, Upkeep, World } from "../../../engine";
import { allDraws, isFaceDown, turnDrawOver } from "../chronicle/draws";
import { keepDrawnCardsOut } from "./deck";

/** Keeps the deck and the table in step with Undo and Reveal. */
export function afterCard(world: World, card: CardSummary): Upkeep[] {
  if (!card.steps.some(({ facts }) => facts?.cards)) return [];
  if (card.isUndone) return keepDrawnCardsOut(world);
  return card.isPublic ? turnOverRevealed(world, card) : [];
}

/** Reveal in chat turns a private draw over too, unless that would show a note that the chat card doesn't. */
function turnOverRevealed(world: World, { steps }: CardSummary): Upkeep[] {
  const shown = steps.filter(({ secret, state }) => !secret && state === "applied");
  const ids = shown.map(({ facts, choices }) => facts?.id ?? choices.id);
  // A note is a reading, or a spell's name and its first casting.
  const notes = shown.map(({ choices }) => [choices.note ?? choices.name, choices.first].filter(Boolean).join(": "));
  return allDraws(world)
    .filter((draw) => isFaceDown(draw) && ids.includes(draw.id) && (!draw.note || notes.includes(draw.note)))
    .map(({ id }) => turnDrawOver(world, id));
}
