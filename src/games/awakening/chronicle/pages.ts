import {
  type Change,
  create,
  findDoc,
  type JournalPageDoc,
  numberAt,
  set,
  SORT_STEP,
  storedValue,
  TOLD,
  type World,
} from "../../../engine";
import { localize } from "../strings";
import { CHRONICLE, currentChapter } from "./chronicle";
import { passageHtml } from "./passage";

const GOAL_ID = "awakeningGoal000";
const GOAL = `${CHRONICLE.uuid}.JournalEntryPage.${GOAL_ID}`;

/** Marks a Chapter's own page. */
export const CHAPTER_OF_PAGE = "flags.sorceries.chapter";

function allPages(world: World): JournalPageDoc[] {
  return findDoc(world, "JournalEntry", CHRONICLE.uuid)?.pages.contents ?? [];
}

/** Pages are sorted by Chapter, and a new one follows the others of the open Chapter. */
export function nextPageSort(world: World): number {
  const start = currentChapter(world) * SORT_STEP;
  // An evening's page stays though the Chapter End before it is undone.
  const earlier = allPages(world).filter(
    (page) => storedValue(page, TOLD) || numberAt(page, "sort") < start + SORT_STEP,
  );
  return Math.max(start, ...earlier.map((page) => numberAt(page, "sort"))) + 1;
}

/**
 * Version 0.1.0 didn't mark a Chapter's own page. Its signs, in any language, are its place, the number in its name and
 * its table of draws. A GM may have changed one of them.
 */
function signsOf(page: JournalPageDoc, chapter: number): number {
  const html = storedValue(page, "text.content");
  return [
    numberAt(page, "sort") === chapter * SORT_STEP + 1,
    /\d+/.exec(page.name)?.[0] === String(chapter),
    typeof html === "string" && html.includes("<table"),
  ].filter(Boolean).length;
}

export function chapterPage(world: World, chapter: number): JournalPageDoc | undefined {
  const pages = allPages(world);
  const withSigns = (count: number): JournalPageDoc | undefined =>
    pages.findLast((page) => !storedValue(page, TOLD) && signsOf(page, chapter) === count);
  return pages.findLast((page) => storedValue(page, CHAPTER_OF_PAGE) === chapter) ?? withSigns(3) ?? withSigns(2);
}

/** Read from its page, where the GM may have edited it. */
export function gameGoal(world: World): string {
  const page = world.find(GOAL);
  const html = page && storedValue(page, "text.content");
  return typeof html === "string" ? world.plainText(html) : "";
}

export function setGameGoal(world: World, text: string): Change {
  const [page, content] = [findDoc(world, "JournalEntryPage", GOAL), passageHtml({ text })];
  if (page) return set(page, "text.content", content);
  const source = { name: localize("fields.goal"), type: "text", text: { content }, sort: 1 };
  return create("JournalEntryPage", CHRONICLE, GOAL_ID, source);
}
