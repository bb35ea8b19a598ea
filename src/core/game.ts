import * as v from "valibot";
import type { AnyAction } from "./actions/action";
import type { Copy } from "./copies";
import type { Repair } from "./data/repairs";
import type { GameTable } from "./importer/table";
import type { Change, Data } from "./ledger/change";
import { refuse } from "./refusal";
import type { SorceriesRoll } from "./rolls/roll";
import type { WizardPlan } from "./sheets/wizard";

type ByType<Value> = Record<string, Value>;
type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

/** A button that a game adds above the list of actors. */
export interface Tool {
  /** Its label is `<game>.tools.<id>`. */
  id: string;
  icon: string;
  gmOnly?: boolean;
  open(): Promise<unknown>;
}

/** Everything that one game adds to the system. */
export interface Game {
  /** Starts the name of each of its types and actions, and is the CSS class that gives them its look. */
  id: string;
  models: { Actor: typeof CONFIG.Actor.dataModels; Item: typeof CONFIG.Item.dataModels };
  /** Drops or repoints whatever would tie a copy of one of its actors or items to the original. */
  cutLoose(copy: Copy): void | Promise<void>;
  sheets: { Actor: ByType<SheetClass>; Item: ByType<SheetClass> };
  /** The picture that a new document of each type starts with. */
  artwork: ByType<string>;
  /** The resources that each type's tokens can show as bars. A new actor's token shows the first two. */
  bars: ByType<string[]>;
  /** The action that moves one of those bars by this much, where a rule has a say in it. */
  barAction(bar: string, by: number): { action: string; choices: Data } | undefined;
  /** The types that are one person each, so that their tokens share one sheet. */
  linked: string[];
  /** The types that players play. The first stands for the game. */
  playable: string[];
  /** One that `replaces` a status of Foundry's is offered in place of it. */
  statuses: { id: string; img: string; replaces?: string }[];
  rolls: (typeof SorceriesRoll)[];
  actions: AnyAction[];
  /** The templates in its folder that others include. */
  partials: string[];
  /** The wizard that fills in this actor or, with none, makes a new character. */
  wizard(actor: Actor.Implementation | null): WizardPlan<Data>;
  /** `newCharacter` opens that wizard, and `rest` is the party's rest step. */
  tools: Tool[];
  /** The action that an item of each type runs from the hotbar. */
  uses: ByType<string>;
  /** The types of item that are things, which a drag between two sheets moves. The others are copied. */
  possessions: string[];
  /** What else changes when one of those moves to this actor, where it will have the uuid `into`. */
  receiving?(actor: Actor.Implementation, item: Item.Implementation, into: string): Change[];
  /** Whether this user is kept from an actor's scores, though they have rights to its sheet. */
  hidesScores?(actor: Actor.Implementation): boolean;
  /** The actions that a GM can ask for, each with the choices that the GM settles. */
  requests: Record<string, string[]>;
  /** The tables that a GM can import and export. */
  tables?: GameTable[];
  /** The pack of its ready characters, and the others that make up its starter. */
  readyPack: string;
  starterPacks: string[];
  /** Makes a starter that has just been loaded ready to play. It overwrites nothing. */
  afterStarter?(): Promise<void>;
  /** A selector within a character's sheet for each step of its tour. Their strings are under `<game>.tour`. */
  tour: Record<string, string>;
  /** The spells and projects that an actor has running, for the GM's panel. */
  underway?(actor: Actor.Implementation): string[];
  /** The formula for the tracker's own roll, in a game with no `initiative` action. */
  initiative?(actor: Actor.Implementation): string;
  /** Its actions say whose turn it is, so Foundry must not move the turn when they change the order. */
  setsTurn?: boolean;
  /** What to draw under a combatant's name in the tracker. */
  trackerMark(combatant: Combatant.Implementation): Promise<string>;
  /** What to draw above the combatants, in a fight that uses this game's turn structure. */
  trackerHead?(combat: Combat.Implementation): Promise<string>;
  /**
   * Runs the actions that are due, after a turn or the world's clock has moved. It must tell what is due
   * from stored state, since it is called for changes of any kind and size.
   */
  timePassed?(): Promise<void>;
  /** What must be put right, once, in a world that an earlier version saved. */
  repairs?: Repair[];
  /** Registers its settings and hooks. */
  init(): void;
}

const games: Game[] = [];
const actions = new Map<string, AnyAction>();

export function addActions(added: readonly AnyAction[]): void {
  for (const action of added) actions.set(action.id, action);
}

export function addGame(added: Game): void {
  games.push(added);
  addActions(added.actions);
}

export function allGames(): readonly Game[] {
  return games;
}

/** The game that a type (`streetMage`) or an action (`street.cast`) belongs to. */
export function gameOf(name: string): Game | undefined {
  const id = /^[a-z]+/.exec(name)?.[0];
  return games.find((each) => each.id === id);
}

export function actionNamed(id: string): AnyAction {
  return actions.get(id) ?? refuse("refusals.unknownAction", { id });
}

/** What each of an action's choices is when it is left out. Cards rely on these, so they are stored data. */
export function defaultsOf(id: string): Data {
  const choices = Object.entries(actions.get(id)?.choices ?? {});
  const defaults = choices.map(([name, schema]): [string, unknown] => [name, v.getDefault(schema)]);
  return Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
}

/** The id of the game whose look a card takes. One of the core's own actions names a game, or an action of one. */
export function themeOf({ action, choices }: { action: string; choices: Record<string, unknown> }): string {
  return (gameOf(action) ?? gameOf(String(choices.game ?? choices.action)))?.id ?? "sorceries";
}
