// The story's journal. Its pages are for reading; its flags hold the count of Chapters and every draw.
import * as v from "valibot";
import {
  adjust,
  basis,
  type Change,
  create,
  type JournalDoc,
  OWNERSHIP,
  type PathIn,
  refTo,
  valueAt,
  type World,
} from "../../../engine";
import { localize } from "../strings";

const ID = "awakeningStory00";
export const CHRONICLE = refTo<JournalDoc>(`JournalEntry.${ID}`);
const CHAPTERS_ENDED = "flags.sorceries.chaptersEnded";

/** It is made on first use, and again if it has been deleted. */
export function missingChronicle(world: World): Change[] {
  const source = { name: localize("chronicle"), ownership: { default: OWNERSHIP.OBSERVER } };
  return world.find(CHRONICLE.uuid) ? [] : [create("JournalEntry", null, ID, source)];
}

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
