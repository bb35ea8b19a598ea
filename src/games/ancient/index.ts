import type { CarrierTraits } from "../../engine";
import { act } from "../../foundry";
import { type Game, gearType, quickNpcTool, Wizard } from "../../ui";
import { canPass } from "./belongings";
import { cast } from "./casting/cast";
import { declare } from "./casting/declare";
import { dismiss, dismissalAlarms } from "./casting/dismiss";
import { end } from "./casting/end";
import { precast } from "./casting/precast";
import { release } from "./casting/release";
import { shape } from "./casting/shape";
import { asCharacter, BLINDED, ENGULFED, INCAPACITATED, whyDown } from "./characters";
import { conditionRules, GEAR_CARRIES } from "./conditions/rules";
import { NpcModel, SorcererModel } from "./data/character";
import { ReagentModel } from "./data/reagent";
import { SchoolModel } from "./data/school";
import { SpellModel } from "./data/spell";
import { TraitModel } from "./data/trait";
import { WeaponModel } from "./data/weapon";
import { WonderModel } from "./data/wonder";
import { WorkingModel } from "./data/working";
import { moves } from "./foes/moves";
import { quickNpc } from "./foes/quick-npc";
import { growth } from "./growth/advances";
import { COST_SETTINGS } from "./growth/costs";
import { createSorcerer } from "./growth/create";
import { attack } from "./harm/attack";
import { blind } from "./harm/blind";
import { BLINDED_ICON, BLINDNESS, blindnessAlarms } from "./harm/blindness";
import { BURIAL, burialAlarms, ENGULFED_ICON } from "./harm/burial";
import { damage } from "./harm/damage";
import { decay } from "./harm/decay";
import { die } from "./harm/die";
import { heal } from "./harm/heal";
import { soak } from "./harm/soak";
import { unearth } from "./harm/unearth";
import { roll } from "./pools/roll";
import { concepts } from "./reagents/concepts";
import { challenge } from "./resisting/challenge";
import { counter } from "./resisting/counter";
import { countered } from "./resisting/countered";
import { dailyCheckAlarms } from "./resisting/daily-checks";
import { notice } from "./resisting/notice";
import { resist } from "./resisting/resist";
import { recover } from "./rest/recover";
import { rest } from "./rest/rest";
import { cutLoose, makeFresh } from "./setup/copies";
import { format1 } from "./setup/format-1";
import { refreshSchool, refreshWorking } from "./setup/refresh";
import { SuccessRoll } from "./setup/roll";
import { AncientCharacterSheet } from "./sheets/character-sheet";
import { AncientItemSheet, AncientSchoolSheet } from "./sheets/item-sheet";
import { AncientNpcSheet } from "./sheets/npc-sheet";
import { trackerMark } from "./sheets/tracker";
import { underway } from "./sheets/underway";
import { wizard } from "./sheets/wizard";
import { AncientWorkingSheet } from "./sheets/working-sheet";
import { aspectTable } from "./spells/aspect-table";
import { MARK } from "./spells/marks";
import { spellExpiryAlarms } from "./spells/time";
import { invoke } from "./traits/invoke";
import { initiative } from "./turns/initiative";
import { complete } from "./workings/complete";
import { raise } from "./workings/raise";
import { restart } from "./workings/restart";
import { unmake } from "./workings/unmake";
import { work } from "./workings/work";
import { PAID_ROLLS } from "./workings/workings";

const bars = ["health", "willpower"];

const SPELL_CARRIES: CarrierTraits = { triggers: ["targets", "user", "hit", "failedSave"], hasDuration: true };

export const ancient: Game = {
  id: "ancient",
  actorTypes: {
    ancientSorcerer: {
      bars,
      sheet: AncientCharacterSheet,
      model: SorcererModel,
      artwork: "systems/sorceries/icons/ancient/warlock-hood.svg",
      linked: true,
      playable: true,
    },
    ancientNpc: {
      bars,
      sheet: AncientNpcSheet,
      model: NpcModel,
      artwork: "systems/sorceries/icons/ancient/cowled.svg",
    },
  },
  itemTypes: {
    ancientSchool: {
      model: SchoolModel,
      sheet: AncientSchoolSheet,
      artwork: "systems/sorceries/icons/ancient/book-aura.svg",
      use: cast.id,
      refresh: refreshSchool,
      carries: SPELL_CARRIES,
    },
    ancientSpell: {
      model: SpellModel,
      sheet: AncientItemSheet,
      artwork: "systems/sorceries/icons/ancient/magic-swirl.svg",
      carries: SPELL_CARRIES,
    },
    ancientWorking: {
      model: WorkingModel,
      sheet: AncientWorkingSheet,
      artwork: "systems/sorceries/icons/ancient/pentacle.svg",
      use: work.id,
      refresh: refreshWorking,
      carries: { triggers: ["user", "targets"], hasDuration: true },
    },
    ancientReagent: {
      model: ReagentModel,
      sheet: AncientItemSheet,
      artwork: "systems/sorceries/icons/ancient/powder.svg",
      possession: true,
      carries: GEAR_CARRIES,
    },
    ancientWeapon: {
      model: WeaponModel,
      sheet: AncientItemSheet,
      artwork: "systems/sorceries/icons/ancient/broadsword.svg",
      possession: true,
      use: attack.id,
      carries: { triggers: ["hit", "user", "worn"] },
    },
    ancientWonder: {
      model: WonderModel,
      sheet: AncientItemSheet,
      artwork: "systems/sorceries/icons/ancient/anvil-impact.svg",
      possession: true,
      carries: GEAR_CARRIES,
    },
    ancientTrait: {
      model: TraitModel,
      sheet: AncientItemSheet,
      artwork: "systems/sorceries/icons/ancient/sun-radiations.svg",
      use: invoke.id,
      carries: { triggers: ["user", "targets", "worn"] },
      ownState: ["rating", "favoured"],
    },
    ancientGear: gearType("systems/sorceries/icons/ancient/knapsack.svg"),
  },
  actions: [
    [cast, declare, shape, precast, release, end, dismiss],
    [notice, counter, countered, resist, challenge],
    [work, complete, raise, restart, unmake, concepts],
    [roll, invoke, initiative, attack, damage, soak, blind, unearth, decay, heal, die],
    [createSorcerer, quickNpc, recover, rest],
  ].flat(),
  harm: {
    bar: "health",
    take: (amount) => ({ action: soak.id, choices: { amount, kind: "lethal", soak: false } }),
    blow: (amount) => ({ action: soak.id, choices: { amount, kind: "lethal" } }),
    heal: (amount) => ({ action: heal.id, choices: { amount, kind: "aggravated" } }),
    death: die.id,
  },
  initiative: initiative.id,
  requests: { [roll.id]: ["attribute", "ability", "difficulty"], [soak.id]: ["amount", "kind"], [initiative.id]: [] },
  moves,
  whyCannotAct: whyDown,
  conditions: [BLINDNESS, BURIAL, MARK],
  conditionRules,
  clock: {
    alarms: [
      (world, actor) => spellExpiryAlarms(world, asCharacter(actor)),
      (world, actor) => dailyCheckAlarms(world, asCharacter(actor)),
      (world, actor) => blindnessAlarms(world, asCharacter(actor)),
      (world, actor) => burialAlarms(world, asCharacter(actor)),
      (world, actor) => dismissalAlarms(world, asCharacter(actor)),
    ],
  },
  growth,
  canPass,
  settings: [PAID_ROLLS, ...COST_SETTINGS],
  tables: [aspectTable],
  fieldDefaults: { halves: ["whole", "text", "toggle", "select"] },

  statuses: [
    { id: INCAPACITATED, img: "systems/sorceries/icons/ancient/knockout.svg", replaces: "unconscious" },
    { id: ENGULFED, img: ENGULFED_ICON },
    { id: BLINDED, img: BLINDED_ICON, replaces: "blind" },
  ],
  rolls: [SuccessRoll],
  cutLoose,
  makeFresh,
  format1,
  readyPack: "ancient-characters",
  starterPacks: ["ancient-foes", "ancient-factions", "ancient-starter"],

  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-fire", open: () => Wizard.open(wizard, null) },
    quickNpcTool(quickNpc.id),
    { id: "rest", icon: "fa-solid fa-hourglass-half", gmOnly: true, open: () => act(rest.id) },
  ],
  tour: {
    willpower: ".resource.willpower",
    odds: ".altar",
    cast: "[data-act='ancient.cast']",
    workings: "nav [data-tab='workings']",
    release: ".slot [data-act='ancient.release']",
  },
  underway,
  trackerMark,
};
