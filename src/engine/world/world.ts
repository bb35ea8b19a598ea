import type { Dice, Faces } from "../../dice";
import type { Data, Json, Scalar } from "../data/json";
import type {
  ActorDoc,
  CombatDoc,
  Doc,
  ItemDoc,
  ItemType,
  MessageDoc,
  SceneDoc,
  TokenDoc,
  UserDoc,
  WorldDocuments,
} from "./documents";

/** A value that the whole world shares. A game lists its own in `settings`. */
export interface Setting<Value = unknown> {
  /** Its name in the world's settings, which is stored data. */
  key: string;
  default: Value;
  /** Puts it in Foundry's settings window, with the `name` and `hint` under this key in `lang/`. */
  strings?: string;
  /** The label of each value that the window offers. */
  choices?: Record<string, string>;
}

/** What a compendium's index says of an entry. */
export interface PackEntry {
  uuid: string;
  name: string;
}

/** Everything that the rules can read. It is the same for all users. */
export interface World {
  /** The world's clock, in seconds. */
  readonly time: number;
  /** The seconds by which each round of a fight moves the clock, before any game has its say. */
  readonly secondsPerRound: number;
  /** The real date. */
  readonly today: Date;
  readonly activeScene: SceneDoc | undefined;
  readonly hasActiveGm: boolean;
  /** The format that the whole world has been brought up to, or 0 if no GM has opened it yet. */
  readonly format: number;
  all<Name extends keyof WorldDocuments>(documentName: Name): WorldDocuments[Name][];
  /** A document of the world. Compendium entries are never changed, so they are not found here. */
  find(uuid: string | undefined): Doc | null;
  /** Any document, compendium entries included. */
  load(uuid: string): Promise<Doc | null>;
  /** The items of one type in the compendia. */
  packEntries(type: ItemType): PackEntry[];
  setting<Value>(setting: Setting<Value>): Value;
  newId(): string;
  statusName(id: string): string;
  /** The words of a piece of rich text, a line for each paragraph. */
  plainText(html: string): string;
  /** An item's data for a new copy of it, which remembers the compendium entry that it came from. */
  dataForCopy(item: ItemDoc): Data;
  /** Older `system` data as its model would store it today. Data of a type that isn't ours comes back as it is. */
  upgradeSystem(type: string, system: Data): Data;
}

/** Who a chat message goes to. */
export interface Audience {
  /** User ids. Nobody listed means everybody. */
  whisper: string[];
  blind: boolean;
}

/** What Foundry itself shows of a card, as in an exported log, and to whom. */
export interface Envelope extends Audience {
  speaker: { actor: ActorDoc | null; alias: string };
  title: string;
}

/** The dice that an action calls for. */
export interface Throw {
  dice: Dice;
  /** The name of a Roll class that its game lists. */
  rollClass?: string;
  /** For that Roll's own options. */
  options?: Record<string, Scalar>;
  /** The number or size of the dice is a secret, so they are thrown on a GM's client and shown to no player in 3D. */
  hidden?: boolean;
  /** With `hidden`: it stands for a shuffle and not for dice, so the applier throws it even for a GM. */
  isShuffle?: boolean;
}

export interface NewCard extends Envelope {
  id: string;
  system: Data;
  /** The dice to attach as Foundry's own `rolls`. */
  roll?: Throw & { faces: Faces };
}

export interface CardUpdate {
  system: Data;
  envelope?: Envelope;
  /** The ids of the steps that have become requests, which their users are told of. */
  opened: number[];
}

/** Only the ledger and the clock write. A module can veto any write, so callers check what came of it. */
export interface WritableWorld extends World {
  /** Each document keeps the `_id` that its source gives, and so does everything within it. */
  create(documentName: string, parent: Doc | null, sources: Data[]): Promise<void>;
  /** Changes documents of one collection by path, in one write. `keepTurn` is the turn that their fight stays at. */
  update(updates: { document: Doc; changes: Data }[], options?: { keepTurn?: number }): Promise<void>;
  /** Deletes documents of one collection, in one write. */
  delete(documents: Doc[]): Promise<void>;
  setStatus(actor: ActorDoc, id: string, isOn: boolean): Promise<void>;
  setSetting(key: string, value: Json): Promise<void>;
  advanceTime(seconds: number): Promise<void>;
  createCard(card: NewCard): Promise<void>;
  updateCard(card: MessageDoc, update: CardUpdate): Promise<void>;
  /** Throws for the applier, whose queue can wait for neither a person nor an animation. */
  throwUnseen(thrown: Throw): Promise<Faces>;
}

/** What one user has in front of them. It suggests choices, and never decides an outcome. */
export interface Screen {
  readonly scene: SceneDoc | undefined;
  readonly combat: CombatDoc | undefined;
  readonly tokensInSight: TokenDoc[];
  /** The actors of the tokens that they have targeted. */
  readonly targeted: ActorDoc[];
  /** The actors of the tokens that they have selected. */
  readonly selected: ActorDoc[];
}

/** One user, at one world. */
export interface Viewer {
  readonly world: World;
  readonly user: UserDoc;
  readonly screen: Screen;
}
