import type { Basis } from "../actions/action";
import type { Change } from "../changes/change";
import type { ActorDoc } from "../world/documents";
import type { World } from "../world/world";

/** One thing that a character can spend points on, as things stand. */
export interface Advance {
  /** Cards and macros name it by this, such as `skills.dodge`. */
  id: string;
  /** The name of its group, such as "Skills". */
  kind: string;
  label: string;
  cost: number;
  /** What it raises, before and after, as the sheet writes it. */
  rise?: { from: number | string; to: number | string };
  /** It is something new that the player names. This is the label of that field. */
  asksName?: string;
  /** What it is, or how its cost comes about. */
  note?: string;
  /** Why the table might not allow it. */
  warning?: string;
  /** The table mustn't learn that they have it. */
  secret?: boolean;
  /** What its cost hangs on, so that an earlier rise can't be undone without it. */
  builtOn?: Basis[];
  changes(name: string): Change[] | Promise<Change[]>;
}

/** A game whose characters grow by points. */
export interface GrowthRules {
  /** Where a character keeps unspent points. It needs a name under `<game>.values`. */
  points: string;
  /** What a GM's dialog starts with, and its advice on how many to give. */
  usualAward: number;
  advice(): string;
  /** With none, its points are spent by an action of its own. */
  advances?(world: World, actor: ActorDoc): Advance[];
}
