// For an action with no dice, whose dialog shows the lines that its card will have.
import * as v from "valibot";
import type { CardContent, DeedKind, Parsed, Preview } from "../../engine";
import { localize, localizeIfAny } from "./strings";

export const announcementFacts = { lines: v.array(v.string()) };

type Announced = Parsed<typeof announcementFacts>;

export function announce(...lines: string[]): { facts: Announced; preview: Preview } {
  return { facts: { lines }, preview: { notes: lines } };
}

/** With a `deed`, the chronicle tells it in the words of `actions.<verb>.deed`, or else by its first line. */
export function announcementContent(
  verb: string,
  deed?: DeedKind,
): (step: { actor: { name: string } | null; facts: Announced }) => CardContent {
  return ({ actor, facts: { lines } }) => {
    const [summary = lines[0]] = localizeIfAny(`actions.${verb}.deed`, { name: actor?.name ?? "" });
    return { title: localize(`actions.${verb}.name`), lines, deed, summary };
  };
}
