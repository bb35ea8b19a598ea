import type * as v from "valibot";
import type { ActionCall, AnyAction, Basis, Move } from "../actions/action";
import type { Change, Upkeep } from "../changes/change";
import type { Condition } from "../changes/condition";
import type { Entry } from "../changes/entry";
import type { FieldDefaults } from "../content/fields";
import type { Data, Json } from "../data/json";
import { type Trigger, WrittenCondition } from "../data/written-condition";
import type { GrowthRules } from "../growth/rules";
import type { Column, Table } from "../tables/columns";
import type { Edit } from "../tables/compare";
import type { Visibility } from "../visibility/visibility";
import type { ActorDoc, CombatDoc, ItemDoc, ItemType, RollTableDoc } from "../world/documents";
import type { Setting, World } from "../world/world";

export interface ActorTraits {
  /** The resources that its tokens can show as bars. A new actor's token shows the first two. */
  bars?: string[];
  /** It is one person, so that its tokens share one sheet. */
  linked?: boolean;
  /** Players play it. The first such type stands for its game. */
  playable?: boolean;
}

export interface ItemTraits {
  /** The id of the action that it runs from the hotbar. */
  use?: string;
  /** Its own name and picture there, for choices that set it apart from the plain item. */
  onHotbar?(item: ItemDoc, choices: Data): { name: string; img?: string } | undefined;
  /** It is a thing, which can be given, and which a drag between two sheets moves. Other items are copied. */
  possession?: boolean;
  /** It is its game's ordinary gear, which `core/belongings` lists. */
  isGear?: boolean;
  /** It is somewhere, which a faction can hold. */
  isPlace?: boolean;
  /** It can carry conditions. */
  carries?: CarrierTraits;
  /** Keys of `system` that are its holder's own business, and so no edit to a copy of a compendium's. */
  ownState?: string[];
  /** Keys of `system`, besides `carries`, that older copies have blank and that a refresh fills in. */
  gains?: string[];
  /** What a refresh changes in a copy, where its game can tell the parts that nobody has edited. */
  refresh?(copy: ItemDoc, original: ItemDoc): Change[];
}

/** What the conditions that something carries can hang on. */
export interface CarrierTraits {
  /** The first is a new condition's. */
  triggers: readonly Trigger[];
  /** Using it rolls an amount, which can be how long a condition lasts. */
  hasRoll?: boolean;
  /** It runs for a time of its own, which a condition can share. */
  hasDuration?: boolean;
  /** Strengthening it can make a condition last longer. Its game words that as `conditions.extra` and `extraField`. */
  isBoosted?: boolean;
}

/** A roll that can keep a condition off, or end one. Its action must take `stakes`. */
export interface ConditionSave extends ActionCall {
  /** Conditions store it. */
  id: string;
  label: string;
}

/** What a game's general conditions can do. */
export interface ConditionRules {
  /** The scores and rolls that the editor lists. Each path leads to a number that an actor stores. */
  scores(): { path: string; label: string }[];
  saves(): ConditionSave[];
  /** What a GM is offered to put on someone. */
  presets(): WrittenCondition[];
  /** How long a round is. */
  roundSeconds: number;
  /** It has an action of its own by which time passes. */
  passesTime?: boolean;
  /** Who may know what conditions do to an actor's numbers, in place of the game's `scoresVisibleTo`. */
  changesVisibleTo?(actor: ActorDoc): Visibility;
  /** Its harm calls `endConditionsOnHarm`, so a condition can end with any damage. */
  endsOnHarm?: boolean;
  /**
   * For spells that keep their own time: what is left of the one that a condition is `partOf`, in words, or
   * `undefined` once it is over for this bearer.
   */
  spellLeft?(world: World, bearer: ActorDoc, id: string): string | undefined;
}

/** How a condition appears in a list. */
export interface ConditionLook {
  name: string;
  img: string;
  note?: string;
  /** Who is shown it, if not all who otherwise would be. */
  knownTo?: Visibility;
  /** The action by which its bearer's owner ends it. */
  end?: ActionCall;
  /** What else they can do about it from their sheet. `icon` is a name from Font Awesome. */
  buttons?: (ActionCall & { icon: string; label: string; opensDialog?: boolean })[];
}

/** One kind of thing that lasts. */
export interface ConditionKind<Terms = Record<string, Json | undefined>> {
  /** Conditions store it. */
  kind: string;
  terms: v.GenericSchema<unknown, Terms>;
  /** An actor has at most one of this kind. */
  isSingle?: boolean;
  /** With none, it isn't listed on sheets, tokens or the tracker. */
  look?(world: World, condition: Condition<Terms>, bearer: ActorDoc): ConditionLook | undefined;
  /** The status that goes with it. That is taken off when the last condition with the same one ends. */
  status?(condition: Condition<Terms>): string | undefined;
  /** Whether putting its status on would give a secret away. */
  hidesStatus?(world: World, condition: Condition<Terms>): boolean;
  /** Whether something else keeps its status on. */
  keepsStatus?(actor: ActorDoc, condition: Condition<Terms>): boolean;
  /** The action by which the clock ends one whose source has fallen, or been deleted, with no card to say so. */
  endWithoutSource?(condition: Condition<Terms>): ActionCall;
  /** When that is due, if not as its `until.sourceFalls` says. */
  hasLostSource?(world: World, condition: Condition<Terms>, bearer: ActorDoc): boolean;
  /** What else changes when some of this kind end, and the others are `left`. */
  onEnd?(world: World, actor: ActorDoc, ended: Condition<Terms>[], left: Condition<Terms>[]): Change[];
}

/** Something that the clock watches on one actor. It goes off once: whatever is undone waits for a person. */
export interface Timer {
  /** The actor remembers the ids that have gone off. One that is no longer due is forgotten. */
  id: string;
  isDue: boolean;
}

export interface Alarm {
  timers: Timer[];
  /** The action to run on the actor, given the ids that have come due, and who sees its card if not whom the GM has chosen. */
  call(due: string[]): ActionCall & { mode?: "public" | "gm" };
}

/** How the one clock serves a game. */
export interface ClockRules {
  /** Foundry has one length of round for all games, so a game with this moves the clock itself as its fights go on. */
  secondsPerRound?: number;
  /** Each is asked about every actor of the game before the next is. */
  alarms: ((world: World, actor: ActorDoc) => Alarm[])[];
}

/** How a game's characters are hurt. */
export interface HarmRules {
  /** The bar that it shows on. */
  bar: string;
  /** That bar as a GM's tracker shows it, where a token's leaves a secret out. */
  trueBar?(world: World, actor: ActorDoc): { value: number; max: number };
  /** The action by which a character loses this much, past any armour. */
  take(amount: number): ActionCall;
  /** The same for a blow from another game, where that first meets armour or a save. */
  blow?(amount: number): ActionCall;
  heal(amount: number): ActionCall;
  /** The id of the action, for a GM, that a fatal blow asks for. */
  death: string;
}

/** A table that a GM can import into an item, and export from it. */
export interface GameTable {
  /** Such as `street.spells`. Its name is `street.tables.spells` in `lang/`. */
  id: string;
  holder: ItemType;
  columns(world: World, holder: ItemDoc): readonly Column[];
  read(world: World, holder: ItemDoc): Promise<Table>;
  /** Other rows stay as they are. `dice` are those that the file's header named. */
  write(world: World, holder: ItemDoc, edits: readonly Edit[], dice?: string): Promise<TableImport>;
}

export interface TableImport {
  changes: Change[];
  /** What else it does that the rows don't show, for the preview. */
  notes?: string[];
  /** What the rows need to stay as it is, such as the dice that reach them. */
  builtOn?: Basis[];
}

/** All that the engine needs of one game. */
export interface GameRules {
  /** Its strings are under this key, its actions' ids start with it, and it is the CSS class that gives it its look. */
  id: string;
  actorTypes: Record<string, ActorTraits>;
  itemTypes: Record<string, ItemTraits>;
  actions: AnyAction[];
  harm: HarmRules;
  /** The id of the action that the tracker's buttons run. */
  initiative?: string;
  /** Its actions say whose turn it is, so the tracker passes nobody over. */
  setsTurn?: boolean;
  /**
   * For fights whose order changes every round: whether a condition that begins now is too late for this round's roll
   * or, if it `stops` its bearer, for their action. It is `undefined` for someone who has a fixed place.
   */
  isRoundSpent?(world: World, fight: CombatDoc, bearer: ActorDoc, stops: boolean): boolean | undefined;
  /** Moves the turn past someone whom a condition is about to stop. */
  passOver?(world: World, actor: ActorDoc): Change[];
  /** The actions that a GM can ask for, each with the choices that the GM settles. */
  requests: Record<string, string[]>;
  /** Its own kinds, besides the general one. */
  conditions?: ConditionKind<unknown>[];
  conditionRules?: ConditionRules;
  clock?: ClockRules;
  settings?: Setting[];
  tables?: GameTable[];
  /** Its compendia's rollable tables whose rows keep rules in their flags, for a refresh of the world's copies. */
  ruledTables?(world: World): Promise<RollTableDoc[]>;
  fieldDefaults?: FieldDefaults;
  /** The paths whose every fall is spending, though it is an outcome and no cost. Undo keeps what paid for it. */
  currencies?: string[];
  /** An NPC's attacks, the likeliest first, for a GM's tracker. They name items by id, so that a group can share them. */
  moves?(world: World, actor: ActorDoc): Move[];
  /** Why a living character can't act, in a word or two that anyone may see, such as a status's name. */
  whyCannotAct?(world: World, actor: ActorDoc): string | undefined;
  /** The action that moves a bar besides the one for harm, where a rule has a say in it. */
  barAction?(bar: string, by: number): ActionCall | undefined;
  /** Its characters have a `purse`, whose name is `<game>.values.purse`. */
  countsMoney?: boolean;
  growth?: GrowthRules;
  /** For a game that keeps more in its chronicle: that journal's id, and the `sort` of a new page. */
  chronicle?: { id: string; nextSort(world: World): number };
  /** Whether it would give a secret of this actor's away to show that they have this item. */
  keepsSecret?(world: World, actor: ActorDoc, item: ItemDoc): boolean;
  /** Whether one of its possessions can go to this holder or, with none, be looted. By default they all can. */
  canPass?(item: ItemDoc, to?: ActorDoc): boolean;
  /** What else changes when a possession moves to this actor, where it will have the uuid `into`. */
  receiving?(actor: ActorDoc, item: ItemDoc, into: string): Change[];
  /** Who, of those with rights to an actor's sheet, may read its scores in inline rolls. By default all of them. */
  scoresVisibleTo?(actor: ActorDoc): Visibility;
  /** The keys of an actor's `system` that only a GM's rolls may read, as things stand. */
  secretScores?(actor: ActorDoc): string[];
  /** What must be kept in step with a card once it has been written, undone or revealed. A GM's applier writes it. */
  afterCard?(world: World, card: CardSummary): Upkeep[];
}

export interface CardSummary {
  isUndone: boolean;
  isPublic: boolean;
  steps: readonly {
    action: string;
    state: string;
    choices: Data;
    facts?: Data;
    secret?: true;
    changes?: readonly Entry[];
  }[];
}
