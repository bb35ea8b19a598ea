import * as v from "valibot";
import { type CardSummary, readList, type Upkeep, type World } from "../../../engine";
import { currentChapter } from "../chronicle/chronicle";
import { allDraws, drawsOut, findDraw, forgetTurningOver, isFaceDown, turnDrawOver } from "../chronicle/draws";
import { PARTS } from "./cards";
import { rewriteOnPage } from "./chapter-page";
import { keepDrawnCardsOut, setDrawn } from "./deck";

/** Keeps the deck, the table and the chronicle's pages in step with a card, through Undo and Reveal too. */
export function afterCard(world: World, card: CardSummary): Upkeep[] {
  if (!card.steps.some(({ facts }) => facts?.cards || facts?.chapter || facts?.draw)) return [];
  const inStep = [...keepDrawnCardsOut(world), ...rewriteReadings(world, card)];
  if (card.isUndone) return [...clearAway(world, card), ...inStep];
  return card.isPublic ? [...turnOverRevealed(world, card), ...inStep] : inStep;
}

/** What an undo leaves behind, since no entry of its card put it there. */
function clearAway(world: World, { steps }: CardSummary): Upkeep[] {
  const draws = allDraws(world);
  const named = steps.flatMap(({ facts }) => readList(v.string(), [facts?.cards].flat()));
  const ids = steps.flatMap(({ facts }) => readList(v.string(), [facts?.id, facts?.parts].flat()));
  const gone = ids.filter((id) => id && !draws.some((draw) => draw.id === id));
  const revealedLater = draws.filter((draw) => draw.chapter > currentChapter(world) && !isFaceDown(draw));
  return [
    ...gone.map(forgetTurningOver),
    // Those that still lie on the table are then marked again.
    ...setDrawn(named, false),
    ...revealedLater.map(({ id }) => turnDrawOver(world, id)),
  ];
}

/** A reading or a spell that is written after Chapter End goes on that Chapter's page. */
function rewriteReadings(world: World, { steps }: CardSummary): Upkeep[] {
  const ids = steps.flatMap(({ choices, facts }) => choices.id ?? facts?.draw ?? []);
  const draws = ids.flatMap((id) => findDraw(world, id) ?? []);
  return draws.flatMap((draw) => rewriteOnPage(world, draw));
}

/** Reveal in chat turns a private draw over too, unless that would show a note that the chat card doesn't. */
function turnOverRevealed(world: World, { steps }: CardSummary): Upkeep[] {
  const shown = steps.filter(({ secret, state }) => !secret && state === "applied");
  const ids = shown.flatMap(({ facts, choices }) => [facts?.id ?? choices.id, facts?.parts ?? []].flat());
  // A note is a reading, or a spell's name and its first casting.
  const notes = shown.flatMap(({ choices }) => [
    [choices.note ?? choices.name, choices.first].filter(Boolean).join(": "),
    ...PARTS.map((part) => choices[part]),
  ]);
  return drawsOut(world)
    .filter((draw) => isFaceDown(draw) && ids.includes(draw.id) && (!draw.note || notes.includes(draw.note)))
    .map(({ id }) => turnDrawOver(world, id));
}
