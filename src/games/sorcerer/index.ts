import { act } from "../../core/actions/act";
import type { Game } from "../../core/game";
import { Wizard } from "../../core/sheets/wizard";
import { actions } from "./actions";
import { CONFUSED, CONTAINED, isDemon, MARKED, underway } from "./characters";
import { cutLoose } from "./copies";
import { models } from "./data";
import { VictoryRoll } from "./roll";
import { openSettingPage, registerSettings } from "./setting";
import { SorcererCharacterSheet } from "./sheets/character-sheet";
import { SorcererItemSheet, SorcererSettingSheet } from "./sheets/item-sheet";
import { wizard } from "./sheets/wizard";
import { tables } from "./tables";
import { trackerHead, trackerMark } from "./turns";

function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof SorcererCharacterSheet || app instanceof SorcererSettingSheet) void app.render();
  }
}

/** A master's sheet shows their demons, and Foundry redraws it only for the master. */
function watchDemons(): void {
  const changed = (actor: Actor.Implementation | null): void => {
    if (isDemon(actor)) redrawSheets();
  };
  const itemChanged = (item: Item.Implementation): void => changed(item.actor);
  Hooks.on("createActor", changed);
  Hooks.on("updateActor", changed);
  Hooks.on("deleteActor", changed);
  Hooks.on("createItem", itemChanged);
  Hooks.on("updateItem", itemChanged);
  Hooks.on("deleteItem", itemChanged);
}

export const sorcerer: Game = {
  id: "sorcerer",
  models,
  cutLoose,
  actions,
  rolls: [VictoryRoll],
  sheets: {
    Actor: {
      sorcererSorcerer: SorcererCharacterSheet,
      sorcererDemon: SorcererCharacterSheet,
      sorcererNpc: SorcererCharacterSheet,
    },
    Item: {
      sorcererAbility: SorcererItemSheet,
      sorcererWeapon: SorcererItemSheet,
      sorcererPast: SorcererItemSheet,
      sorcererToken: SorcererItemSheet,
      sorcererSetting: SorcererSettingSheet,
    },
  },
  partials: ["diagram", "life", "play", "pools", "rail", "turn"],
  artwork: {
    sorcererSorcerer: "systems/sorceries/icons/sorcerer/cultist.svg",
    sorcererDemon: "systems/sorceries/icons/sorcerer/daemon-skull.svg",
    sorcererNpc: "systems/sorceries/icons/sorcerer/person.svg",
    sorcererAbility: "systems/sorceries/icons/sorcerer/evil-hand.svg",
    sorcererWeapon: "systems/sorceries/icons/sorcerer/sacrificial-dagger.svg",
    sorcererPast: "systems/sorceries/icons/sorcerer/footprint.svg",
    sorcererToken: "systems/sorceries/icons/sorcerer/candle-skull.svg",
    sorcererSetting: "systems/sorceries/icons/sorcerer/evil-book.svg",
  },
  // A bar would give a demon's Stamina away.
  bars: { sorcererSorcerer: ["health"], sorcererNpc: ["health"] },
  barAction(_health, by) {
    if (by < 0) return { action: "sorcerer.harm", choices: { lasting: -by } };
    return { action: "sorcerer.heal", choices: { amount: by } };
  },
  linked: ["sorcererSorcerer", "sorcererDemon"],
  playable: ["sorcererSorcerer"],
  statuses: [
    { id: CONFUSED, img: "systems/sorceries/icons/sorcerer/misdirection.svg" },
    { id: CONTAINED, img: "systems/sorceries/icons/sorcerer/pentacle.svg" },
    { id: MARKED, img: "systems/sorceries/icons/sorcerer/cursed-star.svg" },
  ],
  uses: { sorcererAbility: "sorcerer.use", sorcererWeapon: "sorcerer.attack", sorcererPast: "sorcerer.roll" },
  possessions: ["sorcererWeapon", "sorcererToken"],
  hidesScores: (actor) => isDemon(actor) && !game.user.isGM,
  requests: {
    "sorcerer.roll": ["score", "against"],
    "sorcerer.check": ["against"],
    "sorcerer.gain": ["against"],
    "sorcerer.dread": ["against"],
  },
  tables,
  underway,
  readyPack: "sorcerer-characters",
  starterPacks: ["sorcerer-foes", "sorcerer-settings", "sorcerer-starter"],
  tour: {
    scores: ".scores",
    humanity: ".seal",
    rituals: ".rituals",
    demon: ".servant",
    instruct: "[data-act='sorcerer.instruct']",
  },
  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-fire", open: () => Wizard.open(wizard, null) },
    { id: "setting", icon: "fa-solid fa-book-skull", gmOnly: true, open: openSettingPage },
    { id: "rest", icon: "fa-solid fa-bed", gmOnly: true, open: () => act("sorcerer.partyRest") },
  ],
  setsTurn: true,
  trackerMark,
  trackerHead,
  init() {
    registerSettings(redrawSheets);
    watchDemons();
  },
};
