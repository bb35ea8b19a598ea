import { Collection } from "../common/collection";
import { COLLECTIONS, WORLD_DOCUMENTS, type DocumentName } from "../common/hierarchy";
import type { Welcome } from "../common/protocol";
import { BUILDS, coreVersion, mistake, runtime } from "../common/runtime";
import { instances } from "./applications/application";
import { registerHelpers } from "./applications/helpers";
import { installFieldViews } from "./applications/inputs";
import { HTMLProseMirrorElement } from "./applications/prose-mirror";
import { activateEnrichedContent } from "./applications/text-editor";
import { configure, INTERFACE } from "./configure";
import { CONFIG, typedConfig } from "./core/config";
import { connection } from "./core/connection";
import { h } from "./core/dom";
import { Hooks } from "./core/hooks";
import { hotReload } from "./core/hot-reload";
import { Localization } from "./core/i18n";
import { Notifications } from "./core/notifications";
import { extendPrimitives } from "./core/primitives";
import { learnSystemSource } from "./core/recorder";
import { ClientSettings } from "./core/settings";
import { answerQueries, GameSocket } from "./core/socket";
import { game, internal, ui, type Game } from "./core/state";
import { GameTime } from "./core/time";
import { TooltipManager } from "./core/tooltip";
import { canvas, receiveTargets } from "./documents/canvas";
import { loadAll } from "./documents/collections";
import { CompendiumCollection } from "./documents/compendium";
import { watchExpiry } from "./documents/expiry";
import { applyWritten } from "./documents/responses";
import { activeUserIds } from "./documents/user";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world-collections";
import { exposeGlobals } from "./globals";
import { ClientKeybindings } from "./inert";
import { layOutPage } from "./ui/sidebar";
import { Tours } from "./ui/tours";
import { askForCharacter } from "./ui/user-config";

function createGame({ generation, opposite, worldId, userId, manifest, model, collections }: Welcome): void {
  Object.assign(runtime, { generation, opposite });
  const version = coreVersion(generation);
  Object.assign(game, {
    ready: false,
    view: "game",
    userId,
    version,
    release: { generation, build: BUILDS[generation], version },
    world: { id: worldId, title: "Preview", system: manifest.id, flags: {} },
    system: manifest,
    model,
    data: collections,
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    i18n: new Localization(),
    settings: new ClientSettings(),
    socket: new GameSocket(),
    tooltip: new TooltipManager(),
    tours: new Tours(),
    keybindings: new ClientKeybindings(),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
    paused: false,
    canvas,
  } satisfies Partial<Game>);
  game.time = new GameTime();
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(userId) ?? null },
    combat: { get: () => game.combats?.viewed ?? null },
  });
}

async function loadSystem(): Promise<void> {
  const { id, scripts = [], esmodules = [] } = game.system;
  for (const [paths, type] of [
    [scripts, "text/javascript"],
    [esmodules, "module"],
  ] as const) {
    for (const path of paths) {
      await new Promise((onload, reject) => {
        const onerror = (): void => reject(new Error(`The system's script ${path} did not load.`));
        document.head.append(h("script", { type, src: `/systems/${id}/${path}`, onload, onerror }));
      });
    }
  }
  await learnSystemSource();
}

function checkModels(): void {
  for (const name of Object.keys(COLLECTIONS) as DocumentName[]) {
    for (const [type, model] of Object.entries(typedConfig(name).dataModels ?? {})) {
      if (!game.documentTypes[name]!.includes(type))
        mistake(`the ${name} type "${type}" is missing from documentTypes.`);
      Localization.localizeDataModel(model);
    }
  }
}

function loadWorld({ packs, activeUsers }: Welcome): void {
  const classes: Partial<Record<DocumentName, new (name: DocumentName) => object>> = {
    Combat: Combats,
    Scene: Scenes,
    User: Users,
  };
  for (const id of activeUsers) activeUserIds.add(id);
  for (const name of WORLD_DOCUMENTS) {
    const collection = new (classes[name] ?? WorldCollection)(name) as WorldCollection;
    if (name === "Setting") Object.assign(internal, { storedSettings: collection });
    else Object.assign(game, { [COLLECTIONS[name]]: collection });
    game.collections.set(name, collection);
    loadAll(collection);
  }
  for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  internal.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

async function showInterface(): Promise<void> {
  layOutPage();
  const apps = Object.keys(INTERFACE).map((name) => [name, new CONFIG.ui[name]!()] as const);
  Object.assign(ui, Object.fromEntries(apps));
  for (const [, app] of apps) await app.render({ force: true }).catch((error: unknown) => console.error(error));
  ui.sidebar.changeTab("chat", "primary");
  game.tooltip.activateEventListeners();
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    const menu = document.getElementById("context-menu");
    if (menu) menu.remove();
    else for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  });
}

function listenToServer(): void {
  answerQueries();
  connection.on("written", ({ written }) => applyWritten(written));
  connection.on("targets", ({ userId, uuids }) => receiveTargets(userId, uuids));
  connection.on("presence", ({ userId, active }) => {
    activeUserIds[active ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", game.users.get(userId), active);
    void ui.players.render();
  });
  connection.on("packCreated", ({ pack }) => {
    game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
    void ui.compendium.render();
  });
  connection.on("packDeleted", ({ pack }) => {
    game.packs.delete(pack);
    void ui.compendium.render();
  });
  connection.on("fileChanged", ({ file }) => hotReload(file));
  connection.release();
}

async function start(welcome: Welcome): Promise<void> {
  for (const problem of welcome.problems) console[problem.startsWith("Deprecated") ? "warn" : "error"](problem);
  extendPrimitives();
  createGame(welcome);
  configure();
  registerHelpers();
  installFieldViews();
  activateEnrichedContent();
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  exposeGlobals();

  await loadSystem();
  Hooks.callAll("init");
  await game.i18n.initialize();
  checkModels();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  await showInterface();
  listenToServer();
  watchExpiry();
  askForCharacter();
  game.ready = true;
  Hooks.callAll("ready");
}

// A test may wait on `game.ready` from the moment that the page loads.
Object.defineProperty(globalThis, "game", { value: { ready: false }, configurable: true });
ui.notifications = new Notifications();
ui.windows = {};
connection.on("welcome", ({ welcome }) => {
  start(welcome).catch((error: Error) => ui.notifications.error(error, { permanent: true }));
});
connection.open();
