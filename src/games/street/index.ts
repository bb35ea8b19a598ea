import { act } from "../../core/actions/act";
import type { Game } from "../../core/game";
import { set } from "../../core/ledger/change";
import { Wizard } from "../../core/sheets/wizard";
import { worldCopy } from "../../core/welcome/world-copies";
import { actions } from "./actions";
import { asCharacter, SENSELESS } from "./characters";
import { cutLoose } from "./copies";
import { models } from "./data";
import { newGrimoire } from "./grimoires";
import { currentPlace, findPlace, makeCurrent } from "./places";
import { SaveRoll } from "./roll";
import { StreetCharacterSheet } from "./sheets/character-sheet";
import { StreetGrimoireSheet } from "./sheets/grimoire-sheet";
import { StreetGearSheet, StreetPlaceSheet, StreetSpellSheet, StreetWeaponSheet } from "./sheets/item-sheet";
import { PlacesPanel } from "./sheets/places-panel";
import { wizard } from "./sheets/wizard";
import { tables } from "./tables";
import { trackerMark } from "./turns";

const OPENING_PLACE = "Compendium.sorceries.street-places.Item.plLuckyEel000000";

export const street: Game = {
  id: "street",
  models,
  cutLoose,
  actions,
  rolls: [SaveRoll],
  sheets: {
    Actor: { streetMage: StreetCharacterSheet, streetNpc: StreetCharacterSheet },
    Item: {
      streetSpell: StreetSpellSheet,
      streetGrimoire: StreetGrimoireSheet,
      streetWeapon: StreetWeaponSheet,
      streetGear: StreetGearSheet,
      streetPlace: StreetPlaceSheet,
    },
  },
  partials: ["play", "turn"],
  artwork: {
    streetMage: "systems/sorceries/icons/street/hoodie.svg",
    streetNpc: "systems/sorceries/icons/street/bandit.svg",
    streetSpell: "systems/sorceries/icons/street/magic-swirl.svg",
    streetGrimoire: "systems/sorceries/icons/street/spell-book.svg",
    streetWeapon: "systems/sorceries/icons/street/switchblade.svg",
    streetGear: "systems/sorceries/icons/street/gym-bag.svg",
    streetPlace: "systems/sorceries/icons/street/modern-city.svg",
  },
  bars: { streetMage: ["hp", "mana"], streetNpc: ["hp", "mana"] },
  barAction(bar, by) {
    if (bar !== "hp") return undefined;
    return { action: by < 0 ? "street.damage" : "street.heal", choices: { amount: Math.abs(by) } };
  },
  linked: ["streetMage"],
  playable: ["streetMage"],
  statuses: [{ id: SENSELESS, img: "systems/sorceries/icons/street/knocked-out-stars.svg", replaces: "unconscious" }],
  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-dice-d20", open: () => Wizard.open(wizard, null) },
    { id: "places", icon: "fa-solid fa-location-dot", gmOnly: true, open: () => PlacesPanel.open() },
    { id: "grimoire", icon: "fa-solid fa-book", gmOnly: true, open: newGrimoire },
    { id: "rest", icon: "fa-solid fa-bed", gmOnly: true, open: () => act("street.partyDowntime") },
  ],
  uses: { streetSpell: "street.cast", streetWeapon: "street.attack" },
  possessions: ["streetWeapon", "streetGear", "streetGrimoire"],
  receiving: (actor, { type }, into) =>
    type === "streetGrimoire" && !asCharacter(actor).system.grimoire ? [set(actor, "system.grimoire", into)] : [],
  requests: { "street.save": ["ability"], "street.initiative": [] },
  tables,
  readyPack: "street-mages",
  starterPacks: ["street-foes", "street-places", "street-starter"],
  async afterStarter() {
    const place = findPlace(worldCopy(OPENING_PLACE)?.uuid ?? "");
    if (place && !currentPlace()) await makeCurrent(place);
  },
  tour: {
    mana: ".resource.mana",
    save: ".scores",
    seize: "[data-act='street.seize']",
    cast: "[data-act='street.cast']",
  },
  trackerMark,
  init: () => PlacesPanel.watch(),
};
