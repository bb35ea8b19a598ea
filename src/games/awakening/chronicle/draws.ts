// The record of every draw, which the tarot table shows. Each is under its own id, so that a new one writes only itself.
import * as v from "valibot";
import {
  type Audience,
  type Basis,
  basis,
  type Change,
  type Data,
  isRecord,
  type ItemDoc,
  type JournalDoc,
  type PathIn,
  Phrase,
  phraseOf,
  readList,
  recordsIn,
  reworded,
  set,
  valueAt,
  type Visibility,
  type World,
} from "../../../engine";
import { CHRONICLE, chronicled, currentChapter } from "./chronicle";

const LAID = "flags.sorceries.laid";
/** Version 0.1.0 kept its draws in one list, where their cards' Undo still looks for them. */
const OLD_LIST = "flags.sorceries.draws";
// These are kept beside the draws, so that a draw stays as its Undo expects to find it.
const NOTES = "flags.sorceries.notes";
const TURNED_OVER_IN = "flags.sorceries.turnedIn";
const PUT_BACK = "flags.sorceries.putBack";

const LoggedDraw = v.object({
  id: v.string(),
  chapter: v.number(),
  cards: v.array(v.string()),
  label: v.string(),
  /** How its label was worded, unless someone typed it. */
  phrase: v.optional(Phrase),
  /** The ids of the players who saw a private draw, or `null` for a public one. */
  seenBy: v.nullable(v.array(v.string())),
  sideways: v.optional(v.boolean(), false),
  /** For a deal that waits for its character: the part of the spread, and the wizard's draft that it lies in. */
  waiting: v.optional(v.nullable(v.object({ part: v.string(), draft: v.string() })), null),
});
type LoggedDraw = v.InferOutput<typeof LoggedDraw>;
export type NewDraw = Omit<LoggedDraw, "seenBy">;

export type Draw = LoggedDraw & { note: string; isPutBack: boolean };

function loggedDraws(world: World): LoggedDraw[] {
  const [old, laid] = [chronicled(world, OLD_LIST), chronicled(world, LAID)];
  return readList(LoggedDraw, [...recordsIn(old), ...(isRecord(laid) ? Object.values(laid) : [])]);
}

function byDraw(world: World, path: PathIn<JournalDoc>): Data {
  const stored = chronicled(world, path);
  return isRecord(stored) ? stored : {};
}

/** Oldest first. */
export function allDraws(world: World): Draw[] {
  const [notes, turnedOverIn, putBack] = [byDraw(world, NOTES), byDraw(world, TURNED_OVER_IN), byDraw(world, PUT_BACK)];
  return loggedDraws(world).map((logged) => {
    const [note, chapter] = [notes[logged.id], turnedOverIn[logged.id]];
    const draw = { ...logged, note: typeof note === "string" ? note : "", isPutBack: putBack[logged.id] === true };
    // A private draw that has been turned over is a public one of that Chapter.
    return typeof chapter === "number" ? { ...draw, chapter, seenBy: null } : draw;
  });
}

/** Unless it has been undone or put back. */
export function findDraw(world: World, id: unknown): Draw | undefined {
  return allDraws(world).find((draw) => draw.id === id && !draw.isPutBack);
}

/** In this client's language. */
export function labelOf({ label, phrase }: Draw): string {
  return reworded(label, phrase);
}

export function isFaceDown({ seenBy }: Draw): boolean {
  return seenBy !== null;
}

export function whoSeesDraw({ seenBy }: Draw): Visibility {
  return seenBy ? { users: seenBy } : "everyone";
}

/** Our ruling: a card that lies face down, or in an unfinished spread, stays out of the deck at Chapter End. */
export function outlastsChapter(draw: Draw): boolean {
  return isFaceDown(draw) || draw.waiting !== null;
}

/** The draws whose cards are out of the deck, in private or not. */
export function drawsOut(world: World): Draw[] {
  const current = currentChapter(world);
  return allDraws(world).filter((draw) => !draw.isPutBack && (draw.chapter >= current || outlastsChapter(draw)));
}

export function cardsOut(world: World): string[] {
  return drawsOut(world).flatMap(({ cards }) => cards);
}

/** Those on the table that everyone has seen. */
export function faceUpDraws(world: World): Draw[] {
  return drawsOut(world).filter((draw) => !isFaceDown(draw));
}

/** Those that go on this Chapter's page. */
export function chaptersDraws(world: World): Draw[] {
  return drawsOut(world).filter((draw) => !outlastsChapter(draw));
}

/** A draw is seen by whoever sees its chat card. If that is blind, only GMs do. */
export function logDraw(draw: NewDraw, { whisper, blind }: Audience): Change {
  const witnesses = blind ? [] : whisper;
  const phrase = phraseOf(draw.label);
  return set(CHRONICLE, `${LAID}.${draw.id}`, {
    ...draw,
    ...(phrase && { phrase }),
    seenBy: whisper.length > 0 ? witnesses : null,
  });
}

export function noteDraw(id: string, note: string): Change {
  return set(CHRONICLE, `${NOTES}.${id}`, note);
}

export function turnDrawOver(world: World, id: string): Change {
  return set(CHRONICLE, `${TURNED_OVER_IN}.${id}`, currentChapter(world));
}

/** For a draw that has been undone, since Reveal turns one over on no card. */
export function forgetTurningOver(id: string): Change {
  return set(CHRONICLE, `${TURNED_OVER_IN}.${id}`, null);
}

export function markPutBack(id: string): Change {
  return set(CHRONICLE, `${PUT_BACK}.${id}`, true);
}

/** What an action rests on if it uses a draw where it lies. */
export function basesOfDraw(world: World, { id }: Draw): Basis[] {
  const paths = [`${LAID}.${id}`, `${TURNED_OVER_IN}.${id}`] as const;
  return paths.flatMap((path) => (chronicled(world, path) ? basis(CHRONICLE, path) : []));
}

/** What an action rests on if it copies a draw's reading. */
export function basesOfNote({ id, note }: Draw): Basis[] {
  return note ? [basis(CHRONICLE, `${NOTES}.${id}`)] : [];
}

/** Whether showing this item would give away a card that lies face down. */
export function isOfFaceDownDraw(world: World, item: ItemDoc): boolean {
  const id = valueAt(item.system, "draw");
  return allDraws(world).some((draw) => draw.id === id && isFaceDown(draw));
}
