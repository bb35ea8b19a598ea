import { set } from "../../engine";
import { act, renderTemplate } from "../../foundry";
import { type Game, gearType, quickNpcTool, Wizard } from "../../ui";
import { cast } from "./casting/cast";
import { catastrophe } from "./casting/catastrophe";
import { hold } from "./casting/hold";
import { maleficence } from "./casting/maleficence";
import { toll } from "./casting/toll";
import { asCharacter, SENSELESS, whyCannotAct } from "./characters";
import { MageModel, NpcModel } from "./data/character";
import { GrimoireModel } from "./data/grimoire";
import { PlaceModel } from "./data/place";
import { SpellModel } from "./data/spell";
import { WeaponModel } from "./data/weapon";
import { moves } from "./foes/moves";
import { quickNpc } from "./foes/quick-npc";
import { catastropheTable } from "./grimoires/catastrophe-table";
import { shippedTables } from "./grimoires/catastrophes";
import { spellTable } from "./grimoires/spell-table";
import { reachKeptRows } from "./grimoires/undone-import";
import { createMage } from "./growth/create";
import { level } from "./growth/level";
import { attack } from "./harm/attack";
import { damage } from "./harm/damage";
import { die } from "./harm/die";
import { heal } from "./harm/heal";
import { ongoing, ongoingAlarms } from "./harm/ongoing";
import { resist } from "./harm/resist";
import { downtime } from "./rest/downtime";
import { partyDowntime } from "./rest/party-downtime";
import { recharge } from "./rest/recharge";
import { conditionRules } from "./saves/conditions";
import { contest } from "./saves/contest";
import { oppose } from "./saves/oppose";
import { saveAction } from "./saves/save";
import { CURRENT_PLACE } from "./seizing/places";
import { seize } from "./seizing/seize";
import { cutLoose, makeFresh } from "./setup/copies";
import { format1 } from "./setup/format-1";
import { goToOpeningPlace } from "./setup/places";
import { SaveRoll } from "./setup/roll";
import { StreetCharacterSheet } from "./sheets/character-sheet";
import { openNewGrimoire, StreetGrimoireSheet } from "./sheets/grimoire-sheet";
import { StreetPlaceSheet, StreetSpellSheet, StreetWeaponSheet } from "./sheets/item-sheet";
import { StreetNpcSheet } from "./sheets/npc-sheet";
import { PlacesPanel } from "./sheets/places-panel";
import { wizard } from "./sheets/wizard";
import { initiative } from "./turns/initiative";
import { spend } from "./turns/spend";
import { turnView } from "./turns/turns";

const bars = ["hp", "mana"];

export const street: Game = {
  id: "street",
  actorTypes: {
    streetMage: {
      model: MageModel,
      sheet: StreetCharacterSheet,
      bars,
      artwork: "systems/sorceries/icons/street/hoodie.svg",
      linked: true,
      playable: true,
    },
    streetNpc: { model: NpcModel, sheet: StreetNpcSheet, bars, artwork: "systems/sorceries/icons/street/bandit.svg" },
  },
  itemTypes: {
    streetSpell: {
      model: SpellModel,
      sheet: StreetSpellSheet,
      artwork: "systems/sorceries/icons/street/magic-swirl.svg",
      use: cast.id,
      carries: { triggers: ["targets", "failedSave", "user"], hasRoll: true, isBoosted: true },
      ownState: ["grimoire", "prepared", "used", "atDowntime"],
      gains: ["onThings"],
    },
    streetGrimoire: {
      model: GrimoireModel,
      sheet: StreetGrimoireSheet,
      artwork: "systems/sorceries/icons/street/spell-book.svg",
      possession: true,
    },
    streetWeapon: {
      model: WeaponModel,
      sheet: StreetWeaponSheet,
      artwork: "systems/sorceries/icons/street/switchblade.svg",
      possession: true,
      use: attack.id,
      carries: { triggers: ["hit", "user", "worn"] },
      ownState: ["worn"],
    },
    streetGear: { ...gearType("systems/sorceries/icons/street/gym-bag.svg"), gains: ["usedUp"] },
    streetPlace: {
      model: PlaceModel,
      sheet: StreetPlaceSheet,
      artwork: "systems/sorceries/icons/street/modern-city.svg",
      isPlace: true,
    },
  },
  actions: [
    [saveAction, oppose, contest],
    [cast, maleficence, hold, catastrophe, toll, seize],
    [attack, resist, damage, ongoing, heal, die],
    [initiative, spend],
    [createMage, quickNpc, level, downtime, recharge, partyDowntime],
  ].flat(),
  harm: {
    bar: "hp",
    take: (amount) => ({ action: damage.id, choices: { amount } }),
    heal: (amount) => ({ action: heal.id, choices: { amount } }),
    death: die.id,
  },
  initiative: initiative.id,
  whyCannotAct,
  conditionRules,
  moves,
  clock: { alarms: [ongoingAlarms] },
  requests: { [saveAction.id]: ["ability", "modifier"], [initiative.id]: [] },
  settings: [CURRENT_PLACE],
  tables: [spellTable, catastropheTable],
  ruledTables: shippedTables,
  afterCard: reachKeptRows,
  receiving(actor, { type }, into) {
    const mage = asCharacter(actor);
    return type === "streetGrimoire" && !mage.system.grimoire ? [set(mage, "system.grimoire", into)] : [];
  },

  statuses: [{ id: SENSELESS, img: "systems/sorceries/icons/street/knocked-out-stars.svg", replaces: "unconscious" }],
  rolls: [SaveRoll],
  cutLoose,
  makeFresh,
  format1,
  readyPack: "street-mages",
  starterPacks: ["street-foes", "street-places", "street-factions", "street-starter"],
  afterStarter: goToOpeningPlace,

  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-dice-d20", open: () => Wizard.open(wizard, null) },
    quickNpcTool(quickNpc.id),
    { id: "places", icon: "fa-solid fa-location-dot", gmOnly: true, open: () => PlacesPanel.open() },
    { id: "grimoire", icon: "fa-solid fa-book", gmOnly: true, open: openNewGrimoire },
    { id: "rest", icon: "fa-solid fa-bed", gmOnly: true, open: () => act(partyDowntime.id) },
  ],
  tour: {
    mana: ".resource.mana",
    save: ".scores",
    seize: "[data-act='street.seize']",
    cast: "[data-act='street.cast']",
  },
  trackerMark: async (combatant) =>
    combatant.parent.started ? renderTemplate("street/turn", turnView(combatant)) : "",
  onSettingChange: () => PlacesPanel.showCurrent(),
  init: () => PlacesPanel.watch(),
};
