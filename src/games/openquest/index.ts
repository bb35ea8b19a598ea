import { act } from "../../core/actions/act";
import type { Game } from "../../core/game";
import { Wizard } from "../../core/sheets/wizard";
import { actions } from "./actions";
import { TALISMAN_ICON } from "./actions/talismans";
import { asCharacter, everyone, INCAPACITATED, MAJOR_WOUND, showsMagic } from "./characters";
import { timePassed, trackerMark, underway, watchClock } from "./clock";
import { cutLoose } from "./copies";
import { models } from "./data";
import { PercentileRoll } from "./roll";
import { OpenQuestCharacterSheet } from "./sheets/character-sheet";
import { OpenQuestItemSheet } from "./sheets/item-sheet";
import { wizard } from "./sheets/wizard";

export const openquest: Game = {
  id: "openquest",
  models,
  cutLoose,
  actions,
  rolls: [PercentileRoll],
  sheets: {
    Actor: { openquestCharacter: OpenQuestCharacterSheet, openquestNpc: OpenQuestCharacterSheet },
    Item: Object.fromEntries(Object.keys(models.Item).map((type) => [type, OpenQuestItemSheet])),
  },
  partials: ["cost", "play", "rail", "resource"],
  artwork: {
    openquestCharacter: "systems/sorceries/icons/openquest/hooded-figure.svg",
    openquestNpc: "systems/sorceries/icons/openquest/visored-helm.svg",
    openquestSpell: "systems/sorceries/icons/openquest/scroll-unfurled.svg",
    openquestTalisman: TALISMAN_ICON,
    openquestWeapon: "systems/sorceries/icons/openquest/broadsword.svg",
    openquestGear: "systems/sorceries/icons/openquest/knapsack.svg",
  },
  bars: { openquestCharacter: ["hp", "mp"], openquestNpc: ["hp", "mp"] },
  barAction(bar, by) {
    if (bar === "mp") return by < 0 ? { action: "openquest.pay", choices: { amount: -by } } : undefined;
    if (by < 0) return { action: "openquest.damage", choices: { amount: -by, direct: true } };
    return { action: "openquest.heal", choices: { amount: by } };
  },
  linked: ["openquestCharacter"],
  playable: ["openquestCharacter"],
  statuses: [
    { id: MAJOR_WOUND, img: "systems/sorceries/icons/openquest/bleeding-wound.svg" },
    { id: INCAPACITATED, img: "systems/sorceries/icons/openquest/screaming.svg" },
  ],
  uses: { openquestSpell: "openquest.cast", openquestTalisman: "openquest.cast", openquestWeapon: "openquest.attack" },
  possessions: ["openquestTalisman", "openquestWeapon", "openquestGear"],
  hidesScores: (actor) => !showsMagic(asCharacter(actor)),
  requests: {
    "openquest.test": ["skill", "difficulty"],
    "openquest.initiative": [],
    "openquest.damage": ["amount", "magical"],
  },
  readyPack: "openquest-characters",
  starterPacks: ["openquest-foes", "openquest-talismans", "openquest-starter"],
  tour: { points: ".resource.mp", test: ".resistances", secret: ".seal", cast: ".use[data-act='openquest.cast']" },
  underway,
  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-feather", open: () => Wizard.open(wizard, null) },
    { id: "time", icon: "fa-solid fa-hourglass-half", gmOnly: true, open: () => act("openquest.passTime") },
    { id: "rest", icon: "fa-solid fa-sun", gmOnly: true, open: () => act("openquest.newDay") },
  ],
  trackerMark,
  timePassed,
  init() {
    watchClock();
    // Who may see a Magic Point bar depends on the user, who may not be known yet when actors are first prepared.
    Hooks.once("ready", () => everyone().forEach(({ system }) => system.prepareDerivedData()));
  },
};
