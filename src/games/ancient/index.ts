import { act } from "../../core/actions/act";
import type { Game } from "../../core/game";
import { Wizard } from "../../core/sheets/wizard";
import { actions } from "./actions";
import { timePassed } from "./actions/rest";
import { BLINDED, ENGULFED, INCAPACITATED } from "./characters";
import { cutLoose } from "./copies";
import { models } from "./data";
import { SuccessRoll } from "./roll";
import { AncientCharacterSheet, underway } from "./sheets/character-sheet";
import { AncientItemSheet, AncientSchoolSheet } from "./sheets/item-sheet";
import { wizard } from "./sheets/wizard";
import { AncientWorkingSheet } from "./sheets/working-sheet";
import { aspects } from "./tables";
import { trackerMark } from "./turns";
import { registerPaidRolls } from "./workings";

export const ancient: Game = {
  id: "ancient",
  models,
  cutLoose,
  actions,
  rolls: [SuccessRoll],
  sheets: {
    Actor: { ancientSorcerer: AncientCharacterSheet, ancientNpc: AncientCharacterSheet },
    Item: {
      ancientSchool: AncientSchoolSheet,
      ancientSpell: AncientItemSheet,
      ancientWorking: AncientWorkingSheet,
      ancientReagent: AncientItemSheet,
      ancientWeapon: AncientItemSheet,
    },
  },
  partials: ["altar", "gauge", "items", "table", "traits"],
  artwork: {
    ancientSorcerer: "systems/sorceries/icons/ancient/warlock-hood.svg",
    ancientNpc: "systems/sorceries/icons/ancient/cowled.svg",
    ancientSchool: "systems/sorceries/icons/ancient/book-aura.svg",
    ancientSpell: "systems/sorceries/icons/ancient/magic-swirl.svg",
    ancientWorking: "systems/sorceries/icons/ancient/pentacle.svg",
    ancientReagent: "systems/sorceries/icons/ancient/powder.svg",
    ancientWeapon: "systems/sorceries/icons/ancient/broadsword.svg",
  },
  bars: { ancientSorcerer: ["health", "willpower"], ancientNpc: ["health", "willpower"] },
  barAction(bar, by) {
    if (bar !== "health") return undefined;
    if (by < 0) return { action: "ancient.soak", choices: { amount: -by, kind: "lethal", soak: false } };
    return { action: "ancient.heal", choices: { amount: by, kind: "aggravated" } };
  },
  linked: ["ancientSorcerer"],
  playable: ["ancientSorcerer"],
  statuses: [
    { id: INCAPACITATED, img: "systems/sorceries/icons/ancient/knockout.svg", replaces: "unconscious" },
    { id: ENGULFED, img: "systems/sorceries/icons/ancient/quicksand.svg" },
    { id: BLINDED, img: "systems/sorceries/icons/ancient/blindfold.svg", replaces: "blind" },
  ],
  uses: { ancientSchool: "ancient.declare", ancientWorking: "ancient.work", ancientWeapon: "ancient.attack" },
  possessions: ["ancientReagent", "ancientWeapon"],
  requests: {
    "ancient.roll": ["attribute", "ability", "difficulty"],
    "ancient.soak": ["amount", "kind"],
    "ancient.initiative": [],
  },
  tables: [aspects],
  readyPack: "ancient-characters",
  starterPacks: ["ancient-foes", "ancient-starter"],
  tour: {
    willpower: ".resource.willpower",
    odds: ".altar",
    cast: "[data-act='ancient.declare']",
    workings: "nav [data-tab='workings']",
    release: ".slot [data-act='ancient.release']",
  },
  underway,
  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-fire", open: () => Wizard.open(wizard, null) },
    { id: "rest", icon: "fa-solid fa-hourglass-half", gmOnly: true, open: () => act("ancient.rest") },
  ],
  trackerMark,
  timePassed,
  init: registerPaidRolls,
};
