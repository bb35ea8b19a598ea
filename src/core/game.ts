import type { AnyAction } from "./actions/action";
import { refuse } from "./refusal";
import type { SorceriesRoll } from "./rolls/roll";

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
  sheets: { Actor: ByType<SheetClass>; Item: ByType<SheetClass> };
  /** The picture that a new document of each type starts with. */
  artwork: ByType<string>;
  /** The resources that each type's tokens can show as bars. A new actor's token shows the first two. */
  bars: ByType<string[]>;
  /** The types that are one person each, so that their tokens share one sheet. */
  linked: string[];
  statuses: { id: string; img: string }[];
  rolls: (typeof SorceriesRoll)[];
  actions: AnyAction[];
  partials: string[];
  tools: Tool[];
  /** The formula for the tracker's own roll, in a game with no `initiative` action. */
  initiative?(actor: Actor.Implementation): string;
  /** What to draw under a combatant's name in the tracker. */
  trackerMark(combatant: Combatant.Implementation): Promise<string>;
  /** What to draw above the combatants, in a fight that uses this game's turn structure. */
  trackerHead?(combat: Combat.Implementation): Promise<string>;
  /**
   * Runs the actions that are due, after a turn or the world's clock has moved. It must tell what is due
   * from stored state, since it is called for changes of any kind and size.
   */
  timePassed?(): Promise<void>;
  /** Registers its settings and hooks. */
  init(): void;
}

const games: Game[] = [];

export function addGame(added: Game): void {
  games.push(added);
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
  return gameOf(id)?.actions.find((action) => action.id === id) ?? refuse("refusals.unknownAction", { id });
}
