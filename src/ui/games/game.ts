import {
  type ActorDoc,
  type CombatantDoc,
  type CombatDoc,
  type Data,
  hasString,
  localize,
  rulesOfType,
  valueAt,
} from "../../engine";
import {
  type ActorDeclaration,
  addFoundryGame,
  type FoundryGame,
  isOffered,
  type ItemDeclaration,
} from "../../foundry";
import type { WizardPlan } from "./wizard-plan";

type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

/** A button that a game adds above the list of actors. */
export interface Tool {
  /** Its label is `<game>.tools.<id>`. Its tooltip is `<game>.toolHints.<id>`, or else `gm.toolHints.<id>`. */
  id: string;
  icon: string;
  gmOnly?: boolean;
  open(): Promise<unknown>;
}

export type ToolView = Tool & { label: string; hint: string | undefined };

export function toolView(gameId: string, tool: Tool): ToolView {
  const hint = [gameId, "gm"].map((owner) => `${owner}.toolHints.${tool.id}`).find(hasString);
  return { ...tool, label: localize(`${gameId}.tools.${tool.id}`), hint: hint && `SORCERIES.${hint}` };
}

/** Everything that one game adds to the system. */
export interface Game extends FoundryGame {
  actorTypes: Record<string, ActorDeclaration & { sheet: SheetClass }>;
  itemTypes: Record<string, ItemDeclaration & { sheet: SheetClass }>;
  /** The wizard that fills in this actor or, with none, makes a new character. */
  wizard?(actor: ActorDoc | null): WizardPlan<Data>;
  /** `newCharacter` opens that wizard, and `rest` is the party's rest step. */
  tools: Tool[];
  /** A selector within a character's sheet for each step of its tour. Their strings are under `<game>.tour`. */
  tour: Record<string, string>;
  /** The spells and projects that an actor has running, for the GM's panel. */
  underway?(actor: ActorDoc): string[];
  /** What to draw under a combatant's name in the tracker. */
  trackerMark?(combatant: CombatantDoc): Promise<string>;
  /** What to draw above the combatants, in a fight that uses this game's turns. A button in it can be `data-next-round`. */
  trackerHead?(combat: CombatDoc): Promise<string>;
  /** Called on every client when one of its `settings` changes. */
  onSettingChange?(): void;
  /** Registers its hooks. */
  init?(): void;
}

const games: Game[] = [];

export function addGame(added: Game): void {
  addFoundryGame(added);
  games.push(added);
}

export function allGames(): readonly Game[] {
  return games;
}

export function offeredGames(): Game[] {
  return games.filter(isOffered);
}

export function gameWithId(id: string | undefined): Game | undefined {
  return games.find((each) => each.id === id);
}

export function gameOfType(type: string): Game | undefined {
  return gameWithId(rulesOfType(type)?.id);
}

/** The id of the game whose look a document takes. One that belongs to no game can name one, or takes the first on offer. */
export function lookOf(document: { type: string }): string {
  return (
    (gameOfType(document.type) ?? gameWithId(String(valueAt(document, "system.game"))) ?? offeredGames()[0])?.id ??
    "sorceries"
  );
}
