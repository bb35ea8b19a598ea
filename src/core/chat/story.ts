import * as v from "valibot";
import { type Request, textKey } from "../actions/action";
import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import { findActor } from "../lookup";
import type { DieView, Mark } from "../rolls/die";
import type { Custom } from "../templates";
import { t } from "../text";
import type { Step } from "./record";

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
  /** The row that a character who takes it up gets, where that isn't just the action, applied at once. */
  route?: (actor: Actor.Implementation) => Request | undefined;
}

/** One step of a card in words, for one viewer. All of it is plain text. */
export interface Story {
  /** Shown even while the result is hidden, like `img` and `tags`, so none of them may give it away. */
  title: string;
  img?: string;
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
}

/** Has a step's action tell it. A step that is still a request has only its name to tell. */
export function tellStep(step: Step, insider: boolean): Story {
  const action = actionNamed(step.action);
  const choices = v.safeParse(v.object(action.choices), step.choices);
  const facts = v.safeParse(v.object(action.facts), step.facts);
  const { name, verdict, faces = [] } = step;
  if (!choices.success || !facts.success || verdict === undefined) return { title: t(`${textKey(action.id)}.name`) };
  return action.tell({
    name,
    actor: findActor(step.actor),
    choices: choices.output,
    facts: facts.output,
    verdict,
    faces,
    insider,
  });
}
