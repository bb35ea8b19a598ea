import { moveItem } from "./actions/move";
import { api } from "./api";
import { fillCard, SorceriesMessage } from "./chat/message";
import { models } from "./data";
import { registerRepairs } from "./data/repairs";
import { keepUp } from "./data/upkeep";
import { isWorldNewer, registerWorldVersion } from "./data/version";
import { SorceriesActor, SorceriesCombat, SorceriesCombatant, SorceriesItem, SorceriesToken } from "./documents";
import { redrawWithFights, watchTime } from "./fights";
import { addActions, addGame, type Game } from "./game";
import { GmPanel } from "./gm/panel";
import { request } from "./gm/request";
import { importRows } from "./importer/action";
import { holdsClaim } from "./ledger/claim";
import { startRelay } from "./ledger/relay";
import { showCardDiceOnce } from "./rolls/dice-so-nice";
import { SorceriesRoll } from "./rolls/roll";
import { dropOnHotbar } from "./shortcuts/hotbar";
import { registerLinks } from "./shortcuts/links";
import { addTools, addToTracker } from "./sidebar";
import { registerStatuses } from "./status-list";
import { loadPartials } from "./templates";
import { t } from "./text";
import { moveBar } from "./tokens/bars";
import { registerWelcome, welcome } from "./welcome";
import { adopt } from "./welcome/adopt";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

const PARTIALS = [
  "act",
  "add",
  "cell",
  "custom",
  "die",
  "effects",
  "fields",
  "forecast",
  "importable",
  "invitation",
  "item",
  "item-row",
  "notes",
  "number",
  "outcome",
  "remove",
  "resource",
  "rich-text",
  "rows",
  "select",
  "statuses",
  "tabs",
  "tags",
  "tally",
  "text",
  "titles",
  "toggle",
];

/** Sets the system up with these games. */
export function register(games: readonly Game[]): void {
  games.forEach(addGame);
  addActions([adopt, importRows, moveBar, moveItem, request]);
  Hooks.once("init", () => {
    Object.assign(game.system, { api });
    CONFIG.Actor.documentClass = SorceriesActor;
    CONFIG.Item.documentClass = SorceriesItem;
    CONFIG.Combat.documentClass = SorceriesCombat;
    CONFIG.Combatant.documentClass = SorceriesCombatant;
    CONFIG.Token.documentClass = SorceriesToken;
    CONFIG.ChatMessage.documentClass = SorceriesMessage;
    Object.assign(CONFIG.ChatMessage.dataModels, models.ChatMessage);
    CONFIG.Dice.rolls.push(SorceriesRoll);
    registerWorldVersion();
    registerRepairs();
    registerWelcome();
    registerLinks();
    games.forEach(registerGame);
    const owners = [{ id: "core", partials: PARTIALS }, ...games];
    loadPartials(owners.flatMap(({ id, partials }) => partials.map((name) => `${id}/${name}`)));
  });
  Hooks.once("setup", registerStatuses);
  Hooks.once("ready", () => void start());
  Hooks.on("renderChatMessageHTML", fillCard);
  Hooks.on("renderActorDirectory", (_directory, html) => void addTools(html));
  Hooks.on("renderCombatTracker", (_tracker, html) => void addToTracker(html));
  Hooks.on("hotbarDrop", (_bar, data, slot) => dropOnHotbar(data, Number(slot)));
  GmPanel.watch();
  showCardDiceOnce();
  redrawWithFights();
  watchTime();
}

async function start(): Promise<void> {
  if (isWorldNewer()) {
    ui.notifications.error(t("upkeep.newerWorld"), { permanent: true, console: false });
    return;
  }
  await startRelay();
  if (holdsClaim()) await keepUp();
  await welcome();
}

function registerGame(added: Game): void {
  Object.assign(CONFIG.Actor.dataModels, added.models.Actor);
  Object.assign(CONFIG.Item.dataModels, added.models.Item);
  CONFIG.Dice.rolls.push(...added.rolls);
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SORCERIES.sheet.label" };
  for (const [type, sheet] of Object.entries(added.sheets.Actor)) {
    DocumentSheetConfig.registerSheet(Actor, "sorceries", sheet, { ...options, types: [type] });
    CONFIG.Actor.trackableAttributes[type] = { bar: added.bars[type] ?? [], value: [] };
  }
  for (const [type, sheet] of Object.entries(added.sheets.Item)) {
    DocumentSheetConfig.registerSheet(Item, "sorceries", sheet, { ...options, types: [type] });
  }
  added.init();
}
