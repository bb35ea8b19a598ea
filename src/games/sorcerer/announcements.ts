// For an action with no dice, whose dialog shows the lines that its card will have.
import * as v from "valibot";
import type { CardContent, Parsed, Preview } from "../../engine";
import { localize } from "./strings";

export const announcementFacts = { lines: v.array(v.string()) };

type Announced = Parsed<typeof announcementFacts>;

export function announce(...lines: string[]): { facts: Announced; preview: Preview } {
  return { facts: { lines }, preview: { notes: lines } };
}

export function announcementContent(verb: string): (step: { facts: Announced }) => CardContent {
  return ({ facts }) => ({ title: localize(`actions.${verb}.name`), lines: facts.lines });
}
