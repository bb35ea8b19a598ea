import type * as v from "valibot";
import type { Faces } from "../../dice";
import type { Change, Upkeep } from "../changes/change";
import type { Outcome } from "../changes/outcome";
import type { CardContent, Prompt } from "../content/card-content";
import type { Preview } from "../content/preview";
import type { Data } from "../data/json";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { Guarded } from "../visibility/restricted";
import type { ActorDoc, PathIn, Ref, UserDoc } from "../world/documents";
import type { Audience, Throw, World } from "../world/world";
import type { Choice, ChoiceTable, Choosing, Chosen, FormEntry } from "./choice";

/** The values that a table of valibot schemas describes. */
export type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** What the dice came to: a word or a number. */
export type Verdict = string | number;

/** An action about to be taken, on the world as it stands. */
export interface Situation<Subject = unknown, Choices = Data> {
  readonly world: World;
  /** Who is acting, for their rights. It is never whoever is looking. */
  readonly user: UserDoc;
  readonly actor: Subject;
  readonly choices: Choices;
}

/** All that an action takes from the world, read once. */
export interface Snapshot<Facts = Data, Subject = unknown> {
  /** What the dice, the verdict and the card's words hang on. The card stores it. */
  facts: Facts;
  /** A number of the actor's that is spent whatever the dice say. They must have that much. */
  cost?: {
    path: Subject extends ActorDoc<infer System> ? (unknown extends System ? string : PathIn<Subject, number>) : string;
    amount: number;
  };
  /** Anything else that trying uses up. Like the cost, it stays spent when the outcome is overruled. */
  spends?: readonly Change[];
  /**
   * Why the table might not allow it. It goes ahead regardless, and the card repeats them: to the actor's owners
   * alone, unless one says with `only` who may see it.
   */
  warnings?: readonly Guarded<string | undefined>[];
  /**
   * Keeps the card between the actor's owners and the GMs. Whoever must answer one of its requests sees
   * their own rows, and nothing that names the actor.
   */
  secret?: boolean;
  /** The same, only because it is about hidden NPCs. An action of their own is so already. */
  concealed?: boolean;
  /** Keeps the card between the user who acted and the GMs, even from the actor's other owners. */
  unshared?: boolean;
  /**
   * What it belongs to, such as an attempt or a Chapter. A card that changed one of these can't be undone without it.
   * The ledger sees for itself what was made, ended, set or spent.
   */
  builtOn?: readonly Basis[];
  /** The numbers that its dice and odds hang on, anyone's. The dialog and the card name the conditions that change them. */
  scores?: readonly Basis[];
  /** Its outcome hangs on something besides dice that the player doesn't know, so a blind card holds it back too. */
  uncertain?: boolean;
}

/** A document or, with a `path`, one value of it. */
export interface Basis {
  doc: string;
  path?: string;
}

export function basis<Target extends Ref>(target: Target, path?: PathIn<Target>): Basis {
  return { doc: target.uuid, path };
}

/** One of an actor's statuses, which no stored value holds. */
export function statusBasis(actor: Ref, id: string): Basis {
  return { doc: actor.uuid, path: `statuses.${id}` };
}

/** The actor of a step, who may have been deleted since. `name` is what the table called them. */
export type StepActor<Subject> = Subject extends Ref ? Ref<Subject> & { name: string } : null;

/** A step before its dice are thrown. */
export interface Attempt<Choices = Data, Facts = Data> {
  readonly choices: Choices;
  readonly facts: Facts;
}

/** A step with its dice and its verdict, which a GM may have overruled. */
export interface Judged<Subject = ActorDoc, Choices = Data, Facts = Data, Ruling = Verdict> extends Attempt<
  Choices,
  Facts
> {
  readonly actor: StepActor<Subject>;
  readonly faces: Faces;
  readonly verdict: Ruling;
}

/** What `resolve` is told of the card that its step is on. */
export interface CardContext {
  /** Who sees the step. */
  readonly audience: Audience;
  /** The step is private only because its actor is hidden, so what it leaves on them shows once they do. */
  readonly onlyConcealed?: boolean;
  /** The id of the user who began the card. */
  readonly userId: string;
  readonly newId: () => string;
  /** What the step cost, which a GM may have overruled. */
  readonly paid?: number;
}

/** What every action says of itself, with or without dice. Its name is `<game>.actions.<verb>.name` in `lang/`. */
export interface ActionTraits<Subject, Choices extends ChoiceTable, Facts extends v.ObjectEntries> {
  /** `<game>.<verb>`. Cards store it. */
  id: string;
  /** Only a GM may run it or answer it. */
  gmOnly?: boolean;
  /** Only a card can ask for it, since its choices are what another step has settled. */
  followUp?: boolean;
  /** Refused while no GM is online even when it would change nothing, as the difference could betray a secret. */
  needsGm?: boolean;
  /** It happens to its actor, or is only bookkeeping, so it needs nobody who can act. */
  passive?: boolean;
  /** Each request for it is a secret row, so that no answer stands out by being one. It may say which are. */
  secretRequests?: boolean | ((actor: ActorDoc, settled: Data) => boolean);
  /** Nobody should answer it for the actor's owners, so a private card shows them their own rows. */
  asksConsent?: boolean;
  /**
   * It gives its actor a place in a fight, and sorts the fight once everyone has one. Of several that are answered
   * together, only the last then needs to see the others' places, so they share a write.
   */
  sortsFight?: boolean;
  /** What follows from one answer changes the dice of the next, so a button that answers several takes them one by one. */
  answeredInTurn?: boolean;
  /** It can be started on an actor in a compendium. It then has no actor, and this choice has that one's uuid. */
  fromCompendium?: string;
  /** Tells apart requests of one actor that mustn't share a row, and so its dice, when an overrule swaps them. */
  rowKey?(choices: Chosen<Choices>): unknown;
  /** Narrows the actor to the kind that can do this, or refuses. */
  actor(actor: ActorDoc | null): Subject;
  choices?: Choices;
  /** The shape of its facts, as valibot schemas. */
  facts?: Facts;
  /** For an action that all games share: the id of the game whose look its card takes. */
  gameFor?(choices: Chosen<Choices>): string | undefined;

  /** Defaults that several choices decide together. They come before each choice's own `suggest`. */
  suggest?(choosing: Choosing<Subject>): Partial<Chosen<Choices>>;
  /** Adjusts other choices in the dialog after one has changed. */
  revise?(choosing: Choosing<Subject, Chosen<Choices>>, changed: string): Partial<Chosen<Choices>>;
  /** Lays the dialog out. With none, it shows each choice that has a control, in order. */
  form?(
    choosing: Choosing<Subject, Chosen<Choices>>,
  ): readonly Guarded<FormEntry<keyof Choices & string> | undefined>[];
  /** The choices of a request that a GM can change while it waits. */
  amend?(choosing: Choosing<Subject, Chosen<Choices>>): readonly FormEntry<keyof Choices & string>[];
  /** Puts the dialog's preview beside its controls, for an action that has many. */
  wide?: boolean;

  /** Whatever lasting things it needs and the world lacks, such as a deck. A GM's applier writes these first. */
  prerequisites?(situation: Situation<Subject, Chosen<Choices>>): Upkeep[] | Promise<Upkeep[]>;
  /** Refuses targets that won't do, or a user who may not. It is asked first, and again when a GM overrules the targets. */
  check?(situation: Situation<Subject, Chosen<Choices>>): void;
  /** Choices that every request for it gains as it is made, whoever asks, so that `lapses` can tell its age. */
  askedAt?(world: World): Partial<Chosen<Choices>>;
  /** Why a request for it no longer applies, if it doesn't. One for the dead lapses anyway, unless it is `passive`. */
  lapses?(situation: Omit<Situation<Subject, Chosen<Choices>>, "user">): Guarded<string> | undefined;
  /** How it reads as a request. With none, its name and one button. */
  prompt?(situation: Omit<Situation<Subject, Chosen<Choices>>, "user">): Guarded<Prompt<Chosen<Choices>>>;
}

/** One thing that a player can do. See "One path for every action" in docs/architecture.md. */
export interface Action<
  Subject,
  Choices extends ChoiceTable,
  Facts extends v.ObjectEntries,
  Ruling extends Verdict,
> extends ActionTraits<Subject, Choices, Facts> {
  /** The verdicts that a GM can overrule to: a list, a whole number from 0, one of either sign, or none. */
  verdicts?: readonly Ruling[] | "number" | "signed";
  /** Its outcome hangs on what was `paid`, as a refund does, so overruling its cost resolves it again. */
  refunds?: boolean;
  /** Reads the world once, or refuses. */
  snapshot?(
    situation: Situation<Subject, Chosen<Choices>>,
  ): Snapshot<Parsed<Facts>, Subject> | Promise<Snapshot<Parsed<Facts>, Subject>>;
  /** Price, risk and odds, for the dialog. The snapshot's cost and warnings are added to it. */
  preview?(
    situation: Omit<Situation<Subject, Chosen<Choices>>, "user"> & { facts: Parsed<Facts> },
  ): Guarded<Preview> | Promise<Guarded<Preview>>;
  dice?(attempt: Attempt<Chosen<Choices>, Parsed<Facts>>): Throw | undefined;
  judge(thrown: Attempt<Chosen<Choices>, Parsed<Facts>> & { faces: Faces }): Ruling;
  /** It has no world to read, so it gives the same outcome when a GM overrules or reveals it later. */
  resolve?(step: Judged<Subject, Chosen<Choices>, Parsed<Facts>, Ruling> & CardContext): Outcome<Parsed<Facts>>;
  /** The world is for what must follow the present, such as an offer. Words that must stay true come from `facts`. */
  cardContent(step: Judged<Subject, Chosen<Choices>, Parsed<Facts>, Ruling> & { world: World }): Guarded<CardContent>;
}

export type AnyAction = Action<ActorDoc | null, ChoiceTable, v.ObjectEntries, Verdict>;

/** For an action that has no choices or no facts. */
export type None = Record<never, never>;

/** Lets the compiler work out an action's types from its choices and facts. */
export function defineAction<
  Subject extends ActorDoc | null,
  Choices extends ChoiceTable = None,
  Facts extends v.ObjectEntries = None,
  const Ruling extends Verdict = Verdict,
>(action: Action<Subject, Choices, Facts, Ruling>): AnyAction;
export function defineAction(action: AnyAction): AnyAction {
  return action;
}

/** The `actor` of an action that belongs to no actor. */
export function nobody(): null {
  return null;
}

/** The `actor` of an action that any character can take. */
export function anyone(actor: ActorDoc | null): ActorDoc {
  return actor ?? refuse("refusals.actorGone");
}

/** Where an action's strings are in `lang/`: `street.cast` has `street.actions.cast`. */
export function stringsKey(actionId: string): string {
  return actionId.replace(".", ".actions.");
}

export function actionName(actionId: string): string {
  return localize(`${stringsKey(actionId)}.name`);
}

/** The name of an action's choice that has this role, if it has one. */
export function choiceFor({ choices = {} }: AnyAction, role: NonNullable<Choice["role"]>): string | undefined {
  return Object.keys(choices).find((name) => choices[name]?.role === role);
}

/** An action with its choices made, for the engine to run. */
export interface ActionCall {
  action: string;
  choices: Data;
}

/** The same, with the words for its button. */
export interface Move extends ActionCall {
  label: string;
  /** A group's card mustn't give its label away. */
  isSecret?: boolean;
}
