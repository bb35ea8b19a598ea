import type * as v from "valibot";
import type { Faces } from "../../dice/formula";
import type { Audience } from "../chat/audience";
import type { Verdict } from "../chat/record";
import type { Story } from "../chat/story";
import type { Change, Data } from "../ledger/change";
import type { Throw } from "../rolls/throw";
import type { Field } from "../sheets/fields";
import type { Forecast } from "./forecast";

/** The values that a table of valibot schemas describes. */
export type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** A follow-up that waits on the card for the actor's owner or a GM. */
export interface Request {
  action: string;
  actor: Actor.Implementation;
  /** These are settled. Whoever answers may make only the other choices. */
  choices: Data;
  /** It needs no decision. The client that acted answers it at once, or has the GM's do so if it may not. */
  automatic?: boolean;
  /** Only the actor's owners and the GMs see this row, and those that follow from it. */
  secret?: boolean;
}

export interface Outcome<Facts = unknown> {
  /** Facts that only the verdict could settle. */
  facts?: Partial<Facts>;
  changes?: Change[];
  /** What the dice used up, such as a card of a deck. Like a cost, it is never held back or overruled. */
  spends?: Change[];
  requests?: Request[];
}

/** An action as it would go now, with these choices. Its functions change nothing. */
export interface Attempt<Facts, Judged extends Verdict> {
  /** What the card needs to remember in order to tell the story later. */
  facts: Facts;
  /** A number of the actor's that is spent whatever the dice say. */
  cost?: { path: string; amount: number };
  /** Anything else that trying uses up. Like the cost, it stays spent when the outcome is overruled. */
  spends?: Change[];
  roll?: Throw;
  /**
   * Keeps the card between the actor's owners and the GMs. Whoever must answer one of its requests sees
   * their own rows, and nothing that names the actor.
   */
  secret?: boolean;
  /** Its outcome hangs on something besides dice that the player doesn't know, so a blind card holds it back too. */
  uncertain?: boolean;
  forecast?: Forecast;
  judge(faces: Faces): Judged;
  /** `user` is the id of the user who began the card. */
  resolve(verdict: Judged, faces: Faces, audience: Audience, user: string): Outcome<Facts>;
}

/** One applied step of a card, as its action sees it. */
export interface Told<Choices, Facts, Judged> {
  name: string;
  /** `null` if there was none, or it is gone. A story that must stay true uses `facts` instead. */
  actor: Actor.Implementation | null;
  choices: Choices;
  facts: Facts;
  verdict: Judged;
  faces: Faces;
  /** Whether the viewer may know this actor's scores. */
  insider: boolean;
}

/** How a request reads while it waits. */
export interface Prompt<Choices> {
  text: string;
  /** Its buttons. "Answer for all NPCs" presses the first. One with `ask` opens the dialog for the choices left. */
  answers: { label: string; choices?: Partial<Choices>; chance?: number; ask?: boolean }[];
}

/** One thing that a player can do. Its name is `<game>.actions.<verb>.name` in `lang/`. */
export interface Action<
  Subject,
  Choices extends v.ObjectEntries,
  Facts extends v.ObjectEntries,
  Judged extends Verdict,
> {
  id: string;
  /** Only a GM may run it or answer it. */
  gmOnly?: boolean;
  /** Only a card can ask for it, since its choices are what another step has settled. */
  followUp?: boolean;
  /** Refused while no GM is online even when it would change nothing, as the difference could betray a secret. */
  needsGm?: boolean;
  choices: Choices;
  /** Long choices that the card forgets once they are applied. They need defaults, and rule out an overrule. */
  forgets?: readonly string[];
  facts: Facts;
  /** The verdicts that a GM can overrule to: a list, a whole number from 0, one of either sign, or none. */
  verdicts?: readonly Judged[] | "number" | "signed";
  /** Makes the lasting things that it needs, such as a deck, if they are missing. A GM's applier calls it first, and no undo takes it back. */
  setUp?(choices: Parsed<Choices>, sender: User.Implementation): Promise<void>;
  /** Narrows the actor to the kind that can do this, or refuses. */
  subject(actor: Actor.Implementation | null): Subject;
  /** Defaults that depend on the actor or on this user's screen. `given` is still unchecked. */
  suggest?(subject: Subject, given: Data): Partial<Parsed<Choices>>;
  /** The controls of its dialog. */
  form?(subject: Subject, choices: Parsed<Choices>): Field[];
  /** Puts the dialog's forecast beside its controls, for an action that has many. */
  wide?: boolean;
  /** The controls with which a GM can change a request's settled choices while it waits. */
  amend?(subject: Subject, choices: Parsed<Choices>): Field[];
  /** Adjusts other choices in the dialog after one has changed. */
  revise?(subject: Subject, choices: Parsed<Choices>, changed: string): Partial<Parsed<Choices>>;
  /**
   * Reads the world, or refuses. When a step is overruled or revealed, `earlier` holds the facts
   * from the first time, so that it stays the same attempt.
   */
  prepare(
    subject: Subject,
    choices: Parsed<Choices>,
    earlier?: Parsed<Facts>,
  ): Attempt<Parsed<Facts>, Judged> | Promise<Attempt<Parsed<Facts>, Judged>>;
  prompt?(subject: Subject, choices: Parsed<Choices>): Prompt<Parsed<Choices>>;
  tell(step: Told<Parsed<Choices>, Parsed<Facts>, Judged>): Story;
}

export type AnyAction = Action<unknown, v.ObjectEntries, v.ObjectEntries, Verdict>;
export type AnyAttempt = Attempt<Data, Verdict>;

/** Lets the compiler work out an action's types from its schemas. */
export function defineAction<
  Subject,
  Choices extends v.ObjectEntries,
  Facts extends v.ObjectEntries,
  const Judged extends Verdict,
>(action: Action<Subject, Choices, Facts, Judged>): Action<Subject, Choices, Facts, Judged> {
  return action;
}

/** The `subject` of an action that belongs to no actor. */
export function nobody(): null {
  return null;
}

/** An attempt that leaves nothing to chance. */
export function certain<Facts>(facts: Facts, outcome: Outcome<Facts>, forecast?: Forecast): Attempt<Facts, "done"> {
  return { facts, forecast, judge: () => "done", resolve: () => outcome };
}

/** Where an action's strings are in `lang/`: `street.cast` has `street.actions.cast`. */
export function textKey(actionId: string): string {
  return actionId.replace(".", ".actions.");
}
