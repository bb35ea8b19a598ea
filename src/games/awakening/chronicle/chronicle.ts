// The story's journal. Its pages are for reading; its flags hold the count of Chapters and every draw.
import * as v from "valibot";
import { adjust, basis, type Change, type JournalDoc, type PathIn, refTo, valueAt, type World } from "../../../engine";

export const CHRONICLE_ID = "awakeningStory00";
export const CHRONICLE = refTo<JournalDoc>(`JournalEntry.${CHRONICLE_ID}`);
const CHAPTERS_ENDED = "flags.sorceries.chaptersEnded";

/** What the chronicle stores at a path. */
export function chronicled(world: World, path: PathIn<JournalDoc>): unknown {
  return valueAt(world.find(CHRONICLE.uuid)?._source, path);
}

export function currentChapter(world: World): number {
  return v.parse(v.fallback(v.number(), 0), chronicled(world, CHAPTERS_ENDED)) + 1;
}

/** 0 stands for a Chapter that version 0.1.0 didn't keep. */
export function hasChapterEnded(world: World, chapter: number): boolean {
  return chapter > 0 && chapter < currentChapter(world);
}

/** Moves on to the next Chapter. */
export function countChapter(): Change {
  return adjust(CHRONICLE, CHAPTERS_ENDED, 1);
}

/** What an action rests on if it belongs to the open Chapter. */
export const CHAPTER = basis(CHRONICLE, CHAPTERS_ENDED);
