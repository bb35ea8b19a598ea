// What a printed sheet holds. It is all plain text, so that every game's prints the same clean way.

export interface PrintEntry {
  name: string;
  tags?: string[];
  /** Its whole description. With none, its `summary`. */
  text?: string | undefined;
  summary?: string | undefined;
}

/** Any mix of these. One that has nothing in it is left out. */
export interface PrintSection {
  title?: string;
  /** Big numbers in boxes, across the page. `boxes` adds that many to tick with a pencil, of which `ticked` are. */
  scores?: { label: string; value: string | number; note?: string; boxes?: number; ticked?: number }[];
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
}
