import { COLLECTIONS, type DocumentName } from "../common/hierarchy";
import { getProperty, mergeObject, type Data } from "../common/objects";
import { deprecated, runtime } from "../common/runtime";
import { ApplicationV2 } from "./applications/application";
import { V14_APPLICATION_MEMBERS } from "./applications/detached";
import { DocumentSheetConfig } from "./applications/document-sheet";
import { giveItemSheetsDragDrop } from "./applications/sheets";
import { CONFIG, type Config, type StatusEffect } from "./core/config";
import { MESSAGE_MODES, modeFor, modeKey, ROLL_MODES } from "./core/modes";
import { game, ui } from "./core/state";
import { coreStatuses, keyedById } from "./core/statuses";
import { Roll } from "./dice/roll";
import { Die } from "./dice/terms";
import { ActiveEffectTypeDataModel, effectStart } from "./documents/active-effect";
import { CompendiumCollection } from "./documents/compendium";
import { documentDialogs } from "./documents/document";
import * as documents from "./documents/index";
import { CANVAS_SETTINGS, INERT_DOCUMENTS, inertConfig } from "./inert";
import { ChatLog } from "./ui/chat-log";
import { CombatTracker } from "./ui/combat-tracker";
import { Compendium, CompendiumDirectory } from "./ui/compendia";
import { ActiveEffectConfig, CardsConfig, JournalEntrySheet, MacroConfig, RollTableSheet } from "./ui/core-sheets";
import { ActorDirectory, CardsDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./ui/directories";
import { askToCreate, askToDelete } from "./ui/document-dialogs";
import { Hotbar } from "./ui/hotbar";
import { Settings } from "./ui/settings-window";
import { Players, Sidebar } from "./ui/sidebar";
import { SceneDirectory } from "./ui/token-list";
import { UserConfig } from "./ui/user-config";

/** The applications that make up the page. A system may replace one through `CONFIG.ui`. */
export const INTERFACE = {
  sidebar: Sidebar,
  chat: ChatLog,
  combat: CombatTracker,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  cards: CardsDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  scenes: SceneDirectory,
  hotbar: Hotbar,
  players: Players,
};

/** Fills CONFIG and the core settings as they are before a system's `init`. */
export function configure(): void {
  configureDocuments();
  Object.assign(CONFIG, {
    Dice: { rolls: [Roll], terms: { d: Die }, rollModes: ROLL_MODES, randomUniform: () => Math.random() },
    TextEditor: { enrichers: [] },
    compendium: { uuidRedirects: {} },
    debug: { hooks: false },
    fontDefinitions: {},
    queries: {},
    sounds: { dice: "sounds/dice.wav", lock: "sounds/lock.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    statusEffects: coreStatuses(),
    time: { roundTime: 0, turnTime: 0 },
    ui: { ...INTERFACE },
  } satisfies Partial<Config>);
  if (runtime.generation >= 14) configureV14();
  else configureV13();
  registerCoreSettings();
}

function emptySection(hasTypeData: boolean): object {
  return { typeLabels: {}, sheetClasses: {}, ...(hasTypeData && { dataModels: {}, typeIcons: {} }) };
}

function configureDocuments(): void {
  const coreTypes: Partial<Record<DocumentName, string[]>> = {
    Cards: ["deck", "hand", "pile"],
    JournalEntryPage: ["text", "image"],
  };
  game.documentTypes = {};
  for (const name of Object.keys(COLLECTIONS) as DocumentName[]) {
    const documentClass = Object.values(documents).find((cls) => cls.documentName === name)!;
    const declared = Object.keys(game.system.documentTypes[name] ?? {});
    const typeLabels = Object.fromEntries(declared.map((type) => [type, `TYPES.${name}.${type}`]));
    Object.assign(CONFIG, { [name]: { ...emptySection(documentClass.hasTypeData), documentClass, typeLabels } });
    game.documentTypes[name] = ["base", ...(coreTypes[name] ?? []), ...declared];
  }
  for (const name of INERT_DOCUMENTS) Object.assign(CONFIG, { [name]: emptySection(true) });
  mergeObject(CONFIG, inertConfig());
  CONFIG.Cards.presets = {};
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.ActiveEffect.legacyTransferral = false;
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };

  Object.assign(documentDialogs, { create: askToCreate, delete: askToDelete });
  CompendiumCollection.prototype.applicationClass = Compendium;
  DocumentSheetConfig.registerSheet(documents.ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(documents.Cards, "core", CardsConfig);
  DocumentSheetConfig.registerSheet(documents.JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(documents.Macro, "core", MacroConfig);
  DocumentSheetConfig.registerSheet(documents.RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(documents.User, "core", UserConfig);
}

function configureV13(): void {
  for (const owner of [documents.ChatMessage, documents.ChatMessage.prototype])
    Reflect.deleteProperty(owner, "applyMode");
}

function configureV14(): void {
  giveItemSheetsDragDrop();
  Object.assign(ApplicationV2.prototype, V14_APPLICATION_MEMBERS);
  Object.assign(documents.ActiveEffect, { getEffectStart: effectStart });
  CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  CONFIG.ChatMessage.modes = MESSAGE_MODES;
  Object.defineProperty(CONFIG.Dice, "rollModes", {
    get() {
      deprecated("CONFIG.Dice.rollModes. Use CONFIG.ChatMessage.modes.");
      return ROLL_MODES;
    },
  });
  const statuses = keyedById(CONFIG.statusEffects);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    // The list is emptied before the new one is read, so assigning it to itself loses everything.
    set(list: StatusEffect[] | Record<string, StatusEffect>) {
      statuses.length = 0;
      statuses.push(...Object.values(list));
    },
  });
}

function registerCoreSettings(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = (): void => {
    const chosen = getProperty(game.settings.get("core", "uiConfig") as Data, "colorScheme.applications");
    const isDark = chosen ? chosen === "dark" : prefersDark.matches;
    document.body.classList.toggle("theme-dark", isDark);
    document.body.classList.toggle("theme-light", !isDark);
  };
  const showMode = (mode: unknown): void => {
    const picker = document.querySelector<HTMLSelectElement>("#chat-mode");
    if (picker) picker.value = mode as string;
  };
  const { settings } = game;
  settings.register("core", "uiConfig", {
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
  settings.register("core", modeKey(), { type: String, default: modeFor("public"), onChange: showMode });
  settings.register("core", "diceConfiguration", { default: {} });
  settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { resource: "", skipDefeated: false, turnMarker: {} },
  });
  for (const key of CANVAS_SETTINGS) settings.register("core", key, { type: Boolean, default: false });
  settings.register("core", "hotbarLock", { type: Boolean, default: false });
  settings.register("core", "language", {
    name: "Language",
    hint: "For this browser alone. The preview's own words stay in English.",
    config: true,
    type: String,
    choices: {
      en: "English",
      ...Object.fromEntries((game.system.languages ?? []).map(({ lang, name }) => [lang, name ?? lang])),
    },
    default: "en",
    requiresReload: true,
  });
  settings.register("core", "noCanvas", { type: Boolean, default: false, onChange: () => ui.scenes?.render() });
  settings.register("core", "compendiumConfiguration", {
    scope: "world",
    default: {},
    onChange: () => ui.compendium.render(),
  });
  prefersDark.addEventListener("change", applyTheme);
  applyTheme();
}
