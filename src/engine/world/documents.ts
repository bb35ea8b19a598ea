// What the engine needs of each kind of document. The names are Foundry's, whose own documents fit as they are.
import type { Data, Scalar } from "../data/json";
import type { PathTo } from "../data/paths";

declare global {
  /** The data model of each type. Each game adds its own in `data/types.d.ts`. */
  interface ActorModels {}
  interface ItemModels {}
}

declare const SOURCE: unique symbol;

/** A uuid that remembers, for the compiler alone, what its document stores. */
export type Uuid<Source = unknown> = string & { readonly [SOURCE]?: Source };

/** Stands for a document where only its uuid is at hand. The document itself will do too. */
export interface Ref<Target extends { readonly uuid: string } = Doc> {
  readonly uuid: Target["uuid"];
}

/** The paths that lead to a `Value` in what a document stores. */
export type PathIn<Target extends Ref, Value = unknown> = PathTo<NonNullable<Target["uuid"][typeof SOURCE]>, Value>;

/** The least that it takes to read what a document stores. */
export interface Stored {
  readonly uuid: string;
  /** As it is stored, before Active Effects. */
  readonly _source: object;
  readonly system?: unknown;
}

export interface Doc<Source extends object = object> extends Stored {
  readonly documentName: string;
  readonly uuid: Uuid<Source>;
  readonly id: string;
  readonly name: string;
  /** The compendium that it is in, if any. */
  readonly pack: string | null;
  readonly _source: Source;
  toObject(): Data;
  testUserPermission(user: UserDoc, level: keyof typeof OWNERSHIP): boolean;
}

/** A user's rights to a document, as its `ownership` stores them. */
export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export interface Collection<Member> {
  readonly contents: Member[];
  readonly size: number;
  get(id: string): Member | undefined;
}

interface Flagged {
  flags: { sorceries: Record<string, Scalar | unknown[]> };
}

interface Listed extends Flagged {
  name: string;
  img: string;
  ownership: Record<string, number>;
}

type SourceOf<System> = System extends { _source: infer Source } ? Source : unknown;

export interface ActorDoc<System = unknown, Type extends string = string> extends Doc<
  Listed & { system: SourceOf<System>; prototypeToken: { name: string } }
> {
  readonly documentName: "Actor";
  readonly type: Type;
  readonly img: string | null;
  /** After Active Effects. */
  readonly system: System;
  readonly statuses: ReadonlySet<string>;
  readonly items: Collection<ItemDoc>;
  readonly hasPlayerOwner: boolean;
  /** The unlinked token whose own actor this is. */
  readonly token: TokenDoc | null;
  readonly prototypeToken: Pick<TokenDoc, "name" | "texture">;
}

export interface ItemDoc<System = unknown, Type extends string = string> extends Doc<
  Listed & { system: SourceOf<System>; sort: number }
> {
  readonly documentName: "Item";
  readonly type: Type;
  readonly img: string | null;
  readonly sort: number;
  readonly system: System;
  readonly actor: ActorDoc | null;
  readonly _stats: { compendiumSource: string | null; duplicateSource: string | null; createdTime: number | null };
}

type SystemOf<Model> = Model extends { prototype: infer System } ? System : never;

export type ActorType = keyof ActorModels;
export type ItemType = keyof ItemModels;
export type ActorOf<Type extends ActorType> = { [Each in Type]: ActorDoc<SystemOf<ActorModels[Each]>, Each> }[Type];
export type ItemOf<Type extends ItemType> = { [Each in Type]: ItemDoc<SystemOf<ItemModels[Each]>, Each> }[Type];

export interface UserDoc extends Doc<{ character: string | null }> {
  readonly isGM: boolean;
  /** Whether they are online. */
  readonly active: boolean;
  readonly character: ActorDoc | null;
}

export interface SceneDoc extends Doc {
  /** Of its map, in pixels. */
  readonly width: number | null;
  readonly height: number | null;
  /** The share of the map's size that is left around it. */
  readonly padding: number;
  /** A square is `size` pixels wide, which stands for `distance` of its `units`. */
  readonly grid: { size: number; distance: number; units: string };
  readonly tokens: Collection<TokenDoc>;
}

export interface TokenDoc extends Doc {
  readonly parent: SceneDoc;
  readonly actorId: string | null;
  readonly actorLink: boolean;
  readonly actor: ActorDoc | null;
  readonly hidden: boolean;
  readonly texture: { src: string | null };
  /** Its top left corner, in pixels. */
  readonly x: number;
  readonly y: number;
  /** In squares. */
  readonly width: number;
  readonly height: number;
  /** A higher one is drawn on top. */
  readonly sort: number;
}

export interface CombatDoc extends Doc<Flagged & { round: number; turn: number | null; scene: string | null }> {
  readonly active: boolean;
  readonly started: boolean;
  readonly round: number;
  readonly turn: number | null;
  readonly combatants: Collection<CombatantDoc>;
  /** The combatants in the order in which they act. */
  readonly turns: readonly CombatantDoc[];
  /** Whose turn it is. */
  readonly combatant: CombatantDoc | null | undefined;
}

export interface CombatantDoc extends Doc<Flagged & { initiative: number | null }> {
  readonly parent: CombatDoc;
  readonly actor: ActorDoc | null;
  readonly hidden: boolean;
  readonly initiative: number | null;
}

export interface MessageDoc extends Doc {
  readonly type: string;
  readonly author: UserDoc | null;
}

export interface RollTableDoc extends Doc<{ formula: string }> {
  readonly formula: string | undefined;
  readonly results: Collection<TableResultDoc>;
}

interface TableResultValues {
  name: string;
  description: string;
  range: number[];
  weight: number;
}

export interface TableResultDoc extends Doc<Flagged & TableResultValues> {
  readonly description?: string | null;
  readonly range: readonly number[];
}

export interface JournalDoc extends Doc<Flagged> {
  readonly pages: Collection<JournalPageDoc>;
}

export type JournalPageDoc = Doc<Flagged & { name: string; sort: number; text: { content: string } }>;

export interface DeckDoc extends Doc {
  readonly cards: Collection<DeckCardDoc>;
}

export interface DeckCardDoc extends Doc<{ drawn: boolean }> {
  readonly drawn: boolean;
}

export interface FolderDoc extends Doc {
  readonly type: string;
}

/** The kinds of document that the world lists, by Foundry's names for them. */
export interface WorldDocuments {
  Actor: ActorDoc;
  Cards: DeckDoc;
  ChatMessage: MessageDoc;
  Combat: CombatDoc;
  Folder: FolderDoc;
  Item: ItemDoc;
  JournalEntry: JournalDoc;
  RollTable: RollTableDoc;
  Scene: SceneDoc;
  User: UserDoc;
}

export interface Documents extends WorldDocuments {
  Card: DeckCardDoc;
  Combatant: CombatantDoc;
  JournalEntryPage: JournalPageDoc;
  TableResult: TableResultDoc;
  Token: TokenDoc;
}

export type DocumentName = keyof Documents;
