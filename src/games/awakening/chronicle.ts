// The story's journal. Its pages are for reading; its flags hold the count of Chapters and every draw.
import type { Row } from "../../core/chat/story";
import * as v from "valibot";
import { type Audience, isPrivate } from "../../core/chat/audience";
import type { CardRecord } from "../../core/chat/record";
import { type Change, create, set, setListed } from "../../core/ledger/change";
import { storedValue } from "../../core/ledger/values";
import { findDocument, updatePaths } from "../../core/lookup";
import { renderTemplate } from "../../core/templates";
import { asPlainText, withoutInlineRolls } from "../../core/text";
import { say } from "./words";

const ID = "awakeningStory00";
const GOAL_ID = "awakeningGoal000";
export const CHRONICLE = { uuid: `JournalEntry.${ID}` };
const GOAL = `${CHRONICLE.uuid}.JournalEntryPage.${GOAL_ID}`;
export const CHAPTERS_ENDED = "flags.sorceries.chaptersEnded";
const TURNED_IN = "flags.sorceries.turnedIn";

const Drawn = v.object({
  id: v.string(),
  chapter: v.number(),
  cards: v.array(v.string()),
  label: v.string(),
  /** The ids of the players who saw a private draw, or `null` for a public one. */
  seenBy: v.nullable(v.array(v.string())),
});
type Drawn = v.InferOutput<typeof Drawn>;
export type Draw = Drawn & { note: string };

const Story = v.object({
  chaptersEnded: v.fallback(v.number(), 0),
  draws: v.fallback(v.array(Drawn), []),
  // These two are kept beside the draws, by id, so that a draw stays as its Undo expects to find it.
  notes: v.fallback(v.record(v.string(), v.nullable(v.string())), {}),
  turnedIn: v.fallback(v.record(v.string(), v.nullable(v.number())), {}),
});

function story(): v.InferOutput<typeof Story> {
  const journal = findDocument(CHRONICLE.uuid);
  return v.parse(Story, (journal && storedValue(journal, "flags.sorceries")) ?? {});
}

export async function makeChronicle(): Promise<void> {
  if (findDocument(CHRONICLE.uuid)) return;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await JournalEntry.implementation.create({ _id: ID, name: say("chronicle"), ownership }, { keepId: true });
}

export function currentChapter(): number {
  return story().chaptersEnded + 1;
}

/** A private draw that has been turned over is a public one of that Chapter. */
export function allDraws(): Draw[] {
  const { draws, notes, turnedIn } = story();
  return draws.map((draw) => {
    const chapter = turnedIn[draw.id];
    return { ...draw, note: notes[draw.id] ?? "", ...(chapter && { chapter, seenBy: null }) };
  });
}

/** This Chapter's draws that everyone has seen. */
export function faceUp(): Draw[] {
  const now = currentChapter();
  return allDraws().filter(({ chapter, seenBy }) => chapter === now && !seenBy);
}

/** Every card that has been drawn since the last Chapter End, in private or not. */
export function cardsOut(): string[] {
  const { draws, chaptersEnded } = story();
  return draws.flatMap(({ chapter, cards }) => (chapter > chaptersEnded ? cards : []));
}

export function maySeeDraw({ seenBy }: Draw, user: User.Implementation = game.user): boolean {
  return !seenBy || user.isGM || seenBy.includes(user.id ?? "");
}

export function logDraw(draw: Omit<Drawn, "chapter" | "seenBy">, { whisper, blind }: Audience): Change {
  const seenBy = whisper.length > 0 ? whisper.filter(() => !blind) : null;
  return setListed(CHRONICLE, "flags.sorceries.draws", { ...draw, seenBy, chapter: currentChapter() }, true);
}

export function noteDraw(id: string, note: string): Change {
  return set(CHRONICLE, `flags.sorceries.notes.${id}`, note);
}

export function turnOver(id: string): Change {
  return set(CHRONICLE, `${TURNED_IN}.${id}`, currentChapter());
}

/** Reveal in chat turns a private draw over too, unless that would show a note that the chat card doesn't. */
export async function turnOverRevealed(record: CardRecord): Promise<void> {
  if (isPrivate(record) || record.undoneBy) return;
  const steps = record.steps.filter(({ secret, state }) => !secret && !state);
  const ids = steps.map(({ facts, choices }) => facts?.id ?? choices.id);
  const told = steps.map(({ choices }) => [choices.note ?? choices.name, choices.first].filter(Boolean).join(": "));
  const journal = findDocument(CHRONICLE.uuid);
  for (const { id, seenBy, note } of allDraws()) {
    if (journal && seenBy && ids.includes(id) && (!note || told.includes(note)))
      await updatePaths(journal, { [`${TURNED_IN}.${id}`]: currentChapter() });
  }
}

/** What a page says, all of it in plain text. */
export interface Passage {
  text?: string;
  draws?: object[];
  rows?: Row[];
}

async function asHtml({ text = "", ...rest }: Passage): Promise<string> {
  const lines = text ? text.split("\n") : [];
  return withoutInlineRolls((await renderTemplate("awakening/page", { ...rest, lines })).trim());
}

/** Pages are sorted by Chapter. One at level 2 follows its Chapter's own page. */
export async function addPage(
  name: string,
  chapter: number,
  passage: Passage,
  level = 1,
  id?: string,
): Promise<Change> {
  const text = { content: await asHtml(passage) };
  const sort = chapter * CONST.SORT_INTEGER_DENSITY + level;
  return create("JournalEntryPage", CHRONICLE, { name, type: "text", title: { level }, text, sort }, id);
}

/** Read from its page, where the GM may have edited it. */
export function gameGoal(): string {
  const page = findDocument(GOAL);
  const html = page && storedValue(page, "text.content");
  return typeof html === "string" ? asPlainText(html) : "";
}

export async function setGoal(text: string): Promise<Change> {
  const page = findDocument(GOAL);
  return page
    ? set(page, "text.content", await asHtml({ text }))
    : addPage(say("fields.goal"), 0, { text }, 1, GOAL_ID);
}
