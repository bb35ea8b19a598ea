import {
  type ActorTraits,
  addGameRules,
  type ApplierTab,
  type Data,
  type GameRules,
  type ItemTraits,
  rulesOfType,
} from "../../engine";
import type { Copy } from "../copy";

export interface ActorDeclaration extends ActorTraits {
  model: (typeof CONFIG.Actor.dataModels)[string];
  /** The picture that a new one starts with. */
  artwork: string;
}

export interface ItemDeclaration extends ItemTraits {
  model: (typeof CONFIG.Item.dataModels)[string];
  artwork: string;
}

/** Puts right, once, a fault that an earlier version left in worlds with no change of format. */
export interface Repair {
  /** Stored in the world. What the GM is told of it is `repairs.<id>` in `lang/`. */
  id: string;
  /** Gives how many things it changed. It may be cut short and run again. */
  run(): Promise<number>;
}

/** A step of a card of format 1, once it has been unpacked. */
export type OldStep = Data & { action: string; choices: Data; changes: Data[] };

/** What it takes to read a game's steps on a card of format 1. */
export interface Format1Steps {
  /** What an action's choices were by default then. Cards left those out. */
  defaultsOf(action: string): Data;
  /** Brings one unpacked step up to format 2, in place: its choices, its facts and its changes. */
  upgrade?(step: OldStep): void;
}

/** A game's rules, and what Foundry needs of it besides. */
export interface FoundryGame extends GameRules {
  actorTypes: Record<string, ActorDeclaration>;
  itemTypes: Record<string, ItemDeclaration>;
  /** One that `replaces` a status of Foundry's is offered in place of it. */
  statuses: { id: string; img: string; replaces?: string }[];
  rolls: typeof CONFIG.Dice.rolls;
  /** Drops or repoints whatever would tie a copy of one of its actors or items to the original. */
  cutLoose?(copy: Copy): void | Promise<void>;
  /** Takes whatever has befallen the original off one of a crowd and its `items`, once it has been cut loose. */
  makeFresh?(copy: Copy): void;
  /** The pack of its ready characters, and the others that make up its starter. */
  readyPack: string;
  starterPacks: string[];
  /** Makes a starter that has just been loaded ready to play. It overwrites nothing. */
  afterStarter?(tab: ApplierTab): Promise<void>;
  repairs?: Repair[];
  format1?: Format1Steps;
}

const games: FoundryGame[] = [];

export function addFoundryGame(added: FoundryGame): void {
  addGameRules(added);
  games.push(added);
}

export function foundryGames(): readonly FoundryGame[] {
  return games;
}

export function foundryGameOf(type: string): FoundryGame | undefined {
  return games.find((each) => each === rulesOfType(type));
}

type Types = Pick<FoundryGame, "actorTypes" | "itemTypes">;

let sharedTypes: Types = { actorTypes: {}, itemTypes: {} };

/** For the types that belong to no one game. */
export function setSharedTypes(types: Types): void {
  sharedTypes = types;
}

export function allTypes(): Types[] {
  return [...games, sharedTypes];
}

export function declarationOf(type: string): ActorDeclaration | ItemDeclaration | undefined {
  const { actorTypes, itemTypes } = foundryGameOf(type) ?? sharedTypes;
  return actorTypes[type] ?? itemTypes[type];
}

export function artworkFor(type: string | null | undefined): string | undefined {
  return declarationOf(type ?? "")?.artwork;
}
