import type { Dice } from "../../dice";
import { fromTo } from "../text/format";
import { localize } from "../text/localize";
import type { Guarded } from "../visibility/restricted";
import type { Custom, Row, Tone } from "./card-content";

export interface Bar {
  label: string;
  chance: number;
  tone?: Tone;
}

export interface Odds {
  label: string;
  chance: number;
  tone: Tone;
}

/** Price, risk and odds, shown before anything is spent. */
export interface Preview {
  /** What is being used, above the fields. */
  heading?: { text: string; img?: string | null };
  /** Short labels: what it costs and how long it takes. */
  tags?: string[];
  odds?: Odds[];
  /** A sum of dice, drawn as the chance of each total. */
  spread?: { label: string; dice: Dice };
  /** Any other spread, such as the chance of each number of successes. */
  chart?: { label: string; summary?: string; bars: Bar[] };
  custom?: Custom;
  /** What it will change, as a small table. */
  rows?: Row[];
  notes?: string[];
  warnings?: string[];
}

/** Some of a preview, for an action to spread into its own. */
export type PreviewParts = { [Key in keyof Preview]?: Guarded<Preview[Key]> };

/** A number as it is, and as it will be once it has moved. */
export function changeRow(label: string, from: number, by: number): Row {
  return { label, text: fromTo(from, from + by) };
}

/** A row as one phrase, for where several share a line. */
export function rowPhrase({ label, text }: Row): string {
  return localize("preview.row", { label, text });
}
