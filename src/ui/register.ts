import { addActions, localize, SHARED_ACTIONS, useLanguage } from "../engine";
import {
  adopt,
  client,
  crowd,
  isWorldNewer,
  loadPartials,
  onActorMenu,
  registerSetting,
  registerStatuses,
  registerWithFoundry,
  setSharedTypes,
  showCardDiceOnce,
  startRelay,
  watchClock,
  watchForTakeOver,
  world,
} from "../foundry";
import { api } from "./api";
import { dropOnHotbar } from "./buttons/hotbar";
import { registerLinks } from "./buttons/links";
import { fillCard, SorceriesMessage } from "./cards/message";
import { refreshRequests } from "./cards/refresh";
import { redrawWithConditions } from "./conditions/view";
import { addCrowdEntry } from "./crowds/add-crowd";
import { FactionsPanel } from "./factions/factions-panel";
import { FormDialog } from "./forms/form-dialog";
import { highlightTokens } from "./forms/highlight";
import { addGame, type Game } from "./games/game";
import { floatHarm } from "./map/floating";
import { SHARED_TYPES } from "./shared-types";
import { redrawWithLoot } from "./sheets/belongings";
import { dropOnToken } from "./sheets/token-drops";
import { GmPanel } from "./sidebar/gm-panel";
import { addTools } from "./sidebar/tools";
import { addToTracker, redrawWithFights } from "./sidebar/tracker";
import { keepWindowsOnScreen, showTipsWhenHeld } from "./tablets";
import { registerWelcome, welcome } from "./welcome/welcome";
import { countChanges } from "./world-changes";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

/** The templates that others include, which the build finds. */
declare const __PARTIALS__: string[];

/** Sets the system up with these games. */
export function register(games: readonly Game[]): void {
  useLanguage(() => game.i18n);
  games.forEach(addGame);
  setSharedTypes(SHARED_TYPES);
  addActions([...SHARED_ACTIONS, adopt, crowd]);
  client.showDialog = (question) => FormDialog.showDialog(question);

  Hooks.once("init", () => {
    // The World is there for the suite that holds it to its contract. It is no part of the public interface.
    Object.assign(game.system, { api, world });
    registerWithFoundry();
    CONFIG.ChatMessage.documentClass = SorceriesMessage;
    registerWelcome();
    registerLinks();
    highlightTokens(document.body);
    keepWindowsOnScreen();
    showTipsWhenHeld();
    games.forEach(registerGame);
    registerSheets(SHARED_TYPES);
    loadPartials(__PARTIALS__);
  });
  Hooks.once("setup", registerStatuses);
  Hooks.once("ready", () => void start());
  Hooks.on("renderChatMessageHTML", fillCard);
  Hooks.on("renderActorDirectory", (_directory, html) => void addTools(html));
  Hooks.on("renderCombatTracker", (_tracker, html) => void addToTracker(html));
  onActorMenu(addCrowdEntry);
  Hooks.on("hotbarDrop", (_bar, data, slot) => dropOnHotbar(data, Number(slot)));
  Hooks.on("dropCanvasData", dropOnToken);
  Hooks.on("updateActor", floatHarm);
  FormDialog.watchMap();
  GmPanel.watch();
  FactionsPanel.watch();
  countChanges();
  refreshRequests();
  showCardDiceOnce();
  redrawWithFights();
  redrawWithConditions();
  redrawWithLoot();
  watchClock();
}

async function start(): Promise<void> {
  if (isWorldNewer()) {
    ui.notifications.error(localize("migration.newerWorld"), { permanent: true, console: false });
    return;
  }
  await startRelay();
  watchForTakeOver();
  await welcome();
}

function registerSheets(added: Pick<Game, "actorTypes" | "itemTypes">): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SORCERIES.sheet.label" };
  for (const [type, { sheet }] of Object.entries(added.actorTypes)) {
    DocumentSheetConfig.registerSheet(Actor, "sorceries", sheet, { ...options, types: [type] });
  }
  for (const [type, { sheet }] of Object.entries(added.itemTypes)) {
    DocumentSheetConfig.registerSheet(Item, "sorceries", sheet, { ...options, types: [type] });
  }
}

function registerGame(added: Game): void {
  registerSheets(added);
  for (const setting of added.settings ?? []) registerSetting(setting, () => added.onSettingChange?.());
  added.init?.();
}
