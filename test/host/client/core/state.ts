import type { Collection } from "../../common/collection";
import type { Source } from "../../common/hierarchy";
import type { Data } from "../../common/objects";
import type { Manifest, Welcome } from "../../common/protocol";
import type { Actor } from "../documents/actor";
import type { Cards } from "../documents/cards";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { CompendiumCollection } from "../documents/compendium";
import type { Item } from "../documents/item";
import type { Folder, JournalEntry, Macro, Setting } from "../documents/library";
import type { RollTable } from "../documents/roll-table";
import type { User } from "../documents/user";
import type { Combats, Scenes, Users, WorldCollection } from "../documents/world-collections";
import type { ClientKeybindings } from "../inert";
import type { ChatLog } from "../ui/chat-log";
import type { CombatTracker } from "../ui/combat-tracker";
import type { CompendiumDirectory } from "../ui/compendia";
import type { Hotbar } from "../ui/hotbar";
import type { Settings } from "../ui/settings-window";
import type { Players, Sidebar } from "../ui/sidebar";
import type { SceneDirectory } from "../ui/token-list";
import type { Tours } from "../ui/tours";
import type { Localization } from "./i18n";
import type { Notifications } from "./notifications";
import type { ClientSettings } from "./settings";
import type { GameSocket } from "./socket";
import type { GameTime } from "./time";
import type { TooltipManager } from "./tooltip";

export interface Game {
  ready: boolean;
  view: "game";
  userId: string;
  version: string;
  release: { generation: number; build: number; version: string };
  world: { id: string; title: string; system: string; flags: Data };
  system: Manifest;
  model: Welcome["model"];
  documentTypes: Record<string, string[]>;
  data: Record<string, Source[]>;
  modules: Collection<never>;
  i18n: Localization;
  settings: ClientSettings;
  socket: GameSocket;
  time: GameTime;
  tooltip: TooltipManager;
  tours: Tours;
  keybindings: ClientKeybindings;
  clipboard: { copyPlainText: (text: string) => Promise<void> };
  paused: boolean;
  canvas: object;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  actors: WorldCollection<Actor>;
  cards: WorldCollection<Cards>;
  combats: Combats;
  folders: WorldCollection<Folder>;
  items: WorldCollection<Item>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  scenes: Scenes;
  tables: WorldCollection<RollTable>;
  users: Users;
  readonly user: User;
  readonly combat: Combat | null;
}

export interface UI {
  notifications: Notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  combat: CombatTracker;
  scenes: SceneDirectory;
  compendium: CompendiumDirectory;
  settings: Settings;
  hotbar: Hotbar;
  players: Players;
  /** V1 windows, of which there are none. */
  windows: Record<number, never>;
}

// Filled in as the page starts, in Foundry's order: there are no documents during `init`.
export const game = {} as Game;
export const ui = {} as UI;

/** What the host knows and Foundry does not show. */
export const internal: {
  /** False until every collection exists, since preparing one document may read another. */
  documentsReady: boolean;
  /** The scene that this user has gone to look at, if any. */
  viewedSceneId?: string;
  storedSettings?: WorldCollection<Setting>;
} = { documentsReady: false };
