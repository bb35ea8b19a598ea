import type * as v from "valibot";
import type { Faces } from "../../dice";
import type { ActorDoc, Data, Field } from "../../engine";

export interface WizardPage {
  fields?: Field[];
  /** What its fields show until something is entered in them. */
  usual?: Data;
  /** Drawn above the fields, from one of the game's own templates. */
  html?: string;
  /** Whether the draft has all that this page asks for. */
  complete: boolean;
  warnings?: string[];
}

export interface WizardStep<Draft> {
  /** Its strings are under `<game>.wizard.<id>`: `name`, `intro` and `roll`. */
  id: string;
  /** The parts of the draft that it fills in. They start blank. */
  fills: readonly string[];
  page(draft: Draft): Promise<WizardPage>;
  /** Leaves this step to chance. "Random character" does that for whatever is still blank. */
  randomise(draft: Draft): Promise<Partial<Draft>>;
  /** Whether `randomise` works only while a GM is online. */
  needsGm?: boolean;
  /** Redoes or blanks what no longer fits an earlier step or the world. "Random character" calls it first. */
  reconcile?(draft: Draft): Promise<Partial<Draft>>;
  /** Handles a `data-action="press"` button in its `html`. */
  press?(draft: Draft, button: HTMLElement): Promise<Partial<Draft>>;
}

/** How a game makes a character. The draft becomes one action, so creation can be undone like any other. */
export interface WizardPlan<Draft extends Data> {
  game: string;
  action: string;
  /** Where its strings are under the game's, if the game has more than one wizard. */
  id?: string;
  width?: number;
  /** Whether it needs a GM online even to fill in an actor that the user owns. */
  needsGm?: boolean;
  /** Reads a draft, filling in whatever it lacks. */
  draft: v.GenericSchema<unknown, Draft>;
  /** What an existing actor already says about the character, besides a name. */
  start(actor: ActorDoc): Partial<Draft>;
  steps: readonly [WizardStep<Draft>, ...WizardStep<Draft>[]];
  finish(draft: Draft): { choices: Data; faces?: Faces };
  /** What making this character would overwrite on an existing actor. */
  warning(actor: ActorDoc): string | undefined;
}
