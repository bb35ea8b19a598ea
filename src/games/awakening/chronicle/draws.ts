// The record of every draw, which the tarot table shows.
import * as v from "valibot";
import { type Audience, type Change, set, setListed, type Visibility, type World } from "../../../engine";
import { CHRONICLE, chronicled, currentChapter } from "./chronicle";

const DRAWS = "flags.sorceries.draws";
// These two are kept beside the draws, by id, so that a draw stays as its Undo expects to find it.
const NOTES = "flags.sorceries.notes";
const TURNED_OVER_IN = "flags.sorceries.turnedIn";

const LoggedDraw = v.object({
  id: v.string(),
  chapter: v.number(),
  cards: v.array(v.string()),
  label: v.string(),
  /** The ids of the players who saw a private draw, or `null` for a public one. */
  seenBy: v.nullable(v.array(v.string())),
});
type LoggedDraw = v.InferOutput<typeof LoggedDraw>;
export type Draw = LoggedDraw & { note: string };

const LoggedDraws = v.fallback(v.array(LoggedDraw), []);
const Notes = v.fallback(v.record(v.string(), v.nullable(v.string())), {});
const Chapters = v.fallback(v.record(v.string(), v.nullable(v.number())), {});

function loggedDraws(world: World): LoggedDraw[] {
  return v.parse(LoggedDraws, chronicled(world, DRAWS));
}

export function allDraws(world: World): Draw[] {
  const notes = v.parse(Notes, chronicled(world, NOTES));
  const turnedOverIn = v.parse(Chapters, chronicled(world, TURNED_OVER_IN));
  return loggedDraws(world).map((logged) => {
    const draw = { ...logged, note: notes[logged.id] ?? "" };
    const chapter = turnedOverIn[logged.id];
    // A private draw that has been turned over is a public one of that Chapter.
    return chapter ? { ...draw, chapter, seenBy: null } : draw;
  });
}

export function isFaceDown({ seenBy }: Draw): boolean {
  return seenBy !== null;
}

export function whoSeesDraw({ seenBy }: Draw): Visibility {
  return seenBy ? { users: seenBy } : "everyone";
}

/** This Chapter's draws that everyone has seen. */
export function faceUpDraws(world: World): Draw[] {
  const chapter = currentChapter(world);
  return allDraws(world).filter((draw) => draw.chapter === chapter && !isFaceDown(draw));
}

/** Every card that has been drawn since the last Chapter End, in private or not. */
export function cardsOut(world: World): string[] {
  const current = currentChapter(world);
  return loggedDraws(world).flatMap(({ chapter, cards }) => (chapter >= current ? cards : []));
}

/** A draw is seen by whoever sees its chat card. If that is blind, only GMs do. */
export function logDraw(draw: Omit<LoggedDraw, "seenBy">, { whisper, blind }: Audience): Change {
  const witnesses = blind ? [] : whisper;
  return setListed(CHRONICLE, DRAWS, { ...draw, seenBy: whisper.length > 0 ? witnesses : null }, true);
}

export function noteDraw(id: string, note: string): Change {
  return set(CHRONICLE, `${NOTES}.${id}`, note);
}

export function turnDrawOver(world: World, id: string): Change {
  return set(CHRONICLE, `${TURNED_OVER_IN}.${id}`, currentChapter(world));
}
