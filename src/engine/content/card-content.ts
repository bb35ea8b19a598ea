import type { ActionRequest } from "../changes/outcome";
import type { Data } from "../data/json";
import type { Guarded } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import type { DieView, Mark } from "./die";

export type Tone = "good" | "bad" | "plain";

export interface Result {
  text: string;
  tone: Tone;
}

/** One line of a small table. */
export interface Row {
  label: string;
  text: string;
}

/** One of a game's own partials, such as `sorceries.street.turn`, with what it reads. */
export interface Custom {
  partial: string;
  context: object;
}

/** A button that runs another action. */
export interface Offer {
  label: string;
  action: string;
  choices: Data;
  /**
   * The uuid of whose action it is, or `null` for nobody's; it then gets a card of its own. If this is left out,
   * anyone can pick characters of their own, and each gets a row on this card.
   */
  actor?: string | null;
  /** With an `actor`: its label says all that its dialog would, so it opens none. */
  isSettled?: boolean;
  /** With no `actor`: the uuid of the one character who can take it up, so that nobody is asked to pick. */
  takenBy?: string;
  /** How many characters can take it up in all. A row that is skipped gives its place back. */
  limit?: number;
  /** It is for the characters of every game but the card's own. */
  forOtherGames?: boolean;
  /** One character can take it up again and again, as with a hazard that strikes each turn. */
  repeats?: boolean;
  /** The row that a character who takes it up gets, where that isn't just the action, applied at once. */
  route?: (actor: ActorDoc) => ActionRequest | undefined;
}

/** The headings of an evening's page, in order. */
export const DEED_KINDS = ["cast", "won", "lost", "bound", "learned", "given", "fell", "filled"] as const;
export type DeedKind = (typeof DEED_KINDS)[number];

/** One step of a card in words. All of it is plain text. */
export interface CardContent {
  /** Shown even while the result is hidden, like `img` and `tags`, so none of them may give it away. */
  title: string;
  img?: string | null;
  tags?: string[];
  /** The uuid of an item whose description belongs on the card. */
  about?: string;
  /** The mark of every die thrown. */
  mark?: Mark;
  /** The dice to draw, in place of those thrown. An empty list hides them. */
  dice?: DieView[];
  custom?: Custom;
  /** Stands beside the dice: what they were measured against. */
  reckoning?: string;
  result?: Result;
  rows?: Row[];
  lines?: string[];
  /** Paragraphs to read aloud. */
  quote?: string[];
  offers?: Offer[];
  /** The harm that it does to whoever it hits, which a mixed fight offers to the other games' characters. */
  harm?: number;
  /** What stands for the row of someone whom the GM has hidden, for a player whose own row led to it. It names nobody. */
  unseen?: Pick<CardContent, "title" | "result" | "lines">;
  /** A button that opens a document. */
  link?: { uuid: string; label: string };
  /** The heading that the chronicle tells it under. With none, it isn't told. */
  deed?: DeedKind;
  /** Its line or lines there, where its actor's name, its title and its result won't do. */
  summary?: string | string[];
  /** Play can't go on without its offers, so clearing the chat keeps its card. */
  isPending?: boolean;
}

/** Some of a step's content, for an action to spread into its own. */
export type CardParts = { [Key in keyof CardContent]?: Guarded<CardContent[Key]> };

export interface Answer<Choices = Data> {
  label: string;
  choices?: Partial<Choices>;
  chance?: number;
  /** The key of a string that says what its `{chance}` is of. */
  chanceOf?: string;
  /** It opens the dialog for the choices that are left. */
  opensDialog?: boolean;
}

/** How a request reads while it waits. */
export interface Prompt<Choices = Data> {
  text: string;
  /** Its buttons. "Answer for all NPCs" presses the first. */
  answers: Answer<Choices>[];
}
