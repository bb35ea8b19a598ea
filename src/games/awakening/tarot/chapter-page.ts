// A Chapter's own page of the chronicle, which lists its draws, and the deeds that no evening's page has told.
import {
  type Basis,
  basis,
  type Change,
  type JournalPageDoc,
  set,
  storedValue,
  type World,
  writeChronicle,
} from "../../../engine";
import { CHAPTER, countChapter, currentChapter } from "../chronicle/chronicle";
import { basesOfDraw, basesOfNote, chaptersDraws, type Draw, labelOf, outlastsChapter } from "../chronicle/draws";
import { CHAPTER_OF_PAGE, chapterPage } from "../chronicle/pages";
import { type PassageDraw, passageHtml, withDraw } from "../chronicle/passage";
import { gatherCards } from "./deck";
import { cardFaces } from "./faces";

function passageOf(world: World, draw: Draw): PassageDraw {
  return { ...draw, label: labelOf(draw), cards: cardFaces(world, draw.cards) };
}

/**
 * Writes the open Chapter's page, gathers the cards and moves on. These are spent once, so that overruling who rested
 * doesn't end the next Chapter too.
 */
export function closeChapter(world: World, heading: string, text = ""): { spends: Change[]; builtOn: Basis[] } {
  const draws = chaptersDraws(world);
  const html = passageHtml({ text, draws: draws.map((draw) => passageOf(world, draw)) });
  const values = { [CHAPTER_OF_PAGE]: currentChapter(world) };
  const pages = writeChronicle(world, { gameId: "awakening", name: heading, html, values });
  return {
    spends: [...gatherCards(world), ...pages, countChapter()],
    builtOn: [CHAPTER, ...draws.flatMap((draw) => [...basesOfDraw(world, draw), ...basesOfNote(draw)])],
  };
}

/** The page that a draw is written on, once its Chapter has ended. */
function pageOfDraw(world: World, draw: Draw): JournalPageDoc | undefined {
  const isWritten = draw.chapter < currentChapter(world) && !outlastsChapter(draw);
  return isWritten ? chapterPage(world, draw.chapter) : undefined;
}

/** What writing a draw's reading rests on. */
export function basesOfReading(world: World, draw: Draw): Basis[] {
  const page = pageOfDraw(world, draw);
  return [...basesOfDraw(world, draw), ...(page ? [basis(page)] : [])];
}

/** It leaves the rest of the page alone, which the GM may have edited. */
export function rewriteOnPage(world: World, draw: Draw): Change[] {
  const page = pageOfDraw(world, draw);
  const html = page && storedValue(page, "text.content");
  return page && typeof html === "string" ? [set(page, "text.content", withDraw(html, passageOf(world, draw)))] : [];
}
