// What a printed sheet holds. It is all plain text, so that every game's prints the same clean way.
import { type ActorDoc, localize, type Row, storedValue } from "../../engine";

export interface PrintEntry {
  name: string;
  tags?: string[];
  /** Its whole description. With none, its `summary`. */
  text?: string | undefined;
  summary?: string | undefined;
}

/** A big number in a box. `boxes` adds that many to tick with a pencil, of which `ticked` are. */
export interface PrintScore {
  label: string;
  value: string | number;
  note?: string;
  boxes?: number;
  ticked?: number;
}

/** Any mix of these. One that has nothing in it is left out. */
export interface PrintSection {
  title?: string;
  /** Across the page. */
  scores?: PrintScore[];
  /** Short values, such as skills, with a rule between each and its label. */
  values?: { label: string; value: string | number }[];
  /** Longer values, each after its label. Blank ones are left out. */
  rows?: { label: string; text: string }[];
  entries?: PrintEntry[];
  paragraphs?: string[];
}

/** A game's part. Gear, money, conditions, growth and notes follow it. It must hold nothing that the viewer may not see. */
export interface PrintView {
  subtitle?: string;
  sections: PrintSection[];
  /** Its sections list the gear already. */
  hasOwnGear?: boolean;
  /** What this viewer's sheet doesn't show. */
  hidesGrowth?: boolean;
  hidesNotes?: boolean;
}

/** What an NPC wants, how it fights and when it quits. Anyone else's are blank, and so left out. */
export function motiveRows(actor: ActorDoc): Row[] {
  return ["wants", "fights", "quits"].map((key) => {
    const text = storedValue(actor, `system.${key}`);
    return { label: localize(`motives.${key}`), text: typeof text === "string" ? text : "" };
  });
}
