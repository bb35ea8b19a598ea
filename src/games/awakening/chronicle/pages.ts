import { type Change, create, findDoc, set, SORT_STEP, storedValue, type World } from "../../../engine";
import { localize } from "../strings";
import { CHRONICLE } from "./chronicle";
import { type Passage, passageHtml } from "./passage";

const GOAL_ID = "awakeningGoal000";
const GOAL = `${CHRONICLE.uuid}.JournalEntryPage.${GOAL_ID}`;

interface PagePlace {
  name: string;
  chapter: number;
  /** A page at level 2 follows its Chapter's own. */
  level?: 1 | 2;
}

/** Pages are sorted by Chapter. */
export function addPage(id: string, { name, chapter, level = 1 }: PagePlace, passage: Passage): Change {
  const text = { content: passageHtml(passage) };
  const sort = chapter * SORT_STEP + level;
  return create("JournalEntryPage", CHRONICLE, id, { name, type: "text", title: { level }, text, sort });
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
