import {
  type Audience,
  type Change,
  create,
  findDoc,
  type JournalPageDoc,
  type Row,
  set,
  setValueAt,
  SORT_STEP,
  storedValue,
  type World,
} from "../../../engine";
import { localize } from "../strings";
import { CHRONICLE } from "./chronicle";
import { type Passage, passageHtml } from "./passage";

const GOAL_ID = "awakeningGoal000";
const GOAL = `${CHRONICLE.uuid}.JournalEntryPage.${GOAL_ID}`;

const CHAPTER_OF_PAGE = "flags.sorceries.chapter";

interface PagePlace {
  name: string;
  chapter: number;
  /** A page at level 2 follows its Chapter's own. */
  level?: 1 | 2;
  /** It is the Chapter's own page. */
  isChapters?: boolean;
  /** It follows all else of its Chapter. */
  isLast?: boolean;
}

/** Pages are sorted by Chapter. */
export function addPage(id: string, place: PagePlace, passage: Passage): Change {
  const { name, chapter, level = 1, isChapters, isLast } = place;
  const text = { content: passageHtml(passage) };
  const sort = chapter * SORT_STEP + (isLast ? SORT_STEP / 2 : level);
  const source = { name, type: "text", title: { level }, text, sort };
  if (isChapters) setValueAt(source, CHAPTER_OF_PAGE, chapter);
  return create("JournalEntryPage", CHRONICLE, id, source);
}

/** What one character gained. Everyone reads the chronicle, so a private card writes nothing there. */
export function addGainsPage(id: string, place: PagePlace, rows: Row[], { whisper }: Audience): Change[] {
  return whisper.length > 0 ? [] : [addPage(id, { ...place, level: 2 }, { rows })];
}

/** Version 0.1.0 didn't mark a Chapter's own page, which then goes by its name. */
export function chapterPage(world: World, chapter: number): JournalPageDoc | undefined {
  const pages = findDoc(world, "JournalEntry", CHRONICLE.uuid)?.pages.contents ?? [];
  const marked = pages.findLast((page) => storedValue(page, CHAPTER_OF_PAGE) === chapter);
  return marked ?? pages.findLast(({ name }) => name.split(":")[0] === localize("chapter", { chapter }));
}

/** Read from its page, where the GM may have edited it. */
export function gameGoal(world: World): string {
  const page = world.find(GOAL);
  const html = page && storedValue(page, "text.content");
  return typeof html === "string" ? world.plainText(html) : "";
}

export function setGameGoal(world: World, text: string): Change {
  const page = findDoc(world, "JournalEntryPage", GOAL);
  if (page) return set(page, "text.content", passageHtml({ text }));
  return addPage(GOAL_ID, { name: localize("fields.goal"), chapter: 0 }, { text });
}
