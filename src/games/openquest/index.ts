import { TRIGGERS } from "../../engine";
import { act } from "../../foundry";
import { type Game, gearType, quickNpcTool, Wizard } from "../../ui";
import { cast } from "./casting/cast";
import { endure } from "./casting/endure";
import { finish } from "./casting/finish";
import { join } from "./casting/join";
import { keep } from "./casting/keep";
import { lead } from "./casting/lead";
import {
  asCharacter,
  ASLEEP,
  CHARGE,
  INCAPACITATED,
  magicVisibleTo,
  MAJOR_WOUND,
  MP,
  PERMANENT_MP,
} from "./characters";
import { conditionRules } from "./condition-rules";
import { openHindrance } from "./conditions/helpless";
import { RUNNING } from "./conditions/running";
import { SLOW_CASTING } from "./conditions/slow-casting";
import { CharacterModel } from "./data/character";
import { CostsModel } from "./data/costs";
import { GearModel } from "./data/gear";
import { NpcModel } from "./data/npc";
import { SpellModel } from "./data/spell";
import { TalismanModel } from "./data/talisman";
import { WeaponModel } from "./data/weapon";
import { affect } from "./effects/affect";
import { answer } from "./effects/answer";
import { notice } from "./effects/notice";
import { release } from "./effects/release";
import { resist } from "./effects/resist";
import { withstand } from "./effects/withstand";
import { attack } from "./fighting/attack";
import { defend } from "./fighting/defend";
import { strike } from "./fighting/strike";
import { ward } from "./fighting/ward";
import { moves } from "./foes/moves";
import { quickNpc } from "./foes/quick-npc";
import { growth } from "./growth/advances";
import { createCharacter } from "./growth/create";
import { damageAction } from "./harm/damage";
import { die } from "./harm/die";
import { heal } from "./harm/heal";
import { mend, treat } from "./harm/treat";
import { pay } from "./points/pay";
import { strainAction } from "./points/strain";
import { swoon } from "./points/swoon";
import { newDay } from "./rest/new-day";
import { renew } from "./rest/renew";
import { rest } from "./rest/rest";
import { cutLoose, makeFresh } from "./setup/copies";
import { format1 } from "./setup/format-1";
import { registerHooks } from "./setup/hooks";
import { PercentileRoll } from "./setup/roll";
import { OpenQuestCharacterSheet } from "./sheets/character-sheet";
import { openCosts, OpenQuestCostsSheet } from "./sheets/costs-sheet";
import { OpenQuestGearSheet } from "./sheets/gear-sheet";
import { OpenQuestItemSheet } from "./sheets/item-sheet";
import { OpenQuestNpcSheet } from "./sheets/npc-sheet";
import { trackerMark, underway } from "./sheets/timers";
import { wizard } from "./sheets/wizard";
import { contest } from "./skills/contest";
import { save } from "./skills/save";
import { testAction } from "./skills/test";
import { favouriteOnHotbar } from "./spells/hotbar";
import { tables } from "./spells/tables";
import { abandon } from "./spirit/abandon";
import { assail } from "./spirit/assail";
import { sense } from "./spirit/sense";
import { claim } from "./talismans/claim";
import { SPELL_ICON, TALISMAN_ICON } from "./talismans/contents";
import { destroy } from "./talismans/destroy";
import { enchant } from "./talismans/enchant";
import { recharge } from "./talismans/recharge";
import { clock } from "./time/due";
import { end } from "./time/end";
import { lapse } from "./time/lapse";
import { passTime } from "./time/pass-time";
import { retime } from "./time/retime";
import { initiative } from "./turns/initiative";

const bars = ["hp", "mp"];
const SPELL_CARRIES = { hasDuration: true, hasRoll: true };

export const openquest: Game = {
  id: "openquest",

  actorTypes: {
    openquestCharacter: {
      model: CharacterModel,
      sheet: OpenQuestCharacterSheet,
      bars,
      artwork: "systems/sorceries/icons/openquest/hooded-figure.svg",
      linked: true,
      playable: true,
    },
    openquestNpc: {
      model: NpcModel,
      sheet: OpenQuestNpcSheet,
      bars,
      artwork: "systems/sorceries/icons/openquest/visored-helm.svg",
    },
  },
  itemTypes: {
    openquestSpell: {
      model: SpellModel,
      sheet: OpenQuestItemSheet,
      artwork: SPELL_ICON,
      use: cast.id,
      onHotbar: favouriteOnHotbar,
      carries: { ...SPELL_CARRIES, triggers: ["targets", "user", "hit", "failedSave"] },
    },
    openquestTalisman: {
      model: TalismanModel,
      sheet: OpenQuestItemSheet,
      artwork: TALISMAN_ICON,
      possession: true,
      use: cast.id,
      carries: { ...SPELL_CARRIES, triggers: TRIGGERS },
    },
    openquestWeapon: {
      model: WeaponModel,
      sheet: OpenQuestItemSheet,
      artwork: "systems/sorceries/icons/openquest/broadsword.svg",
      possession: true,
      use: attack.id,
      carries: { triggers: ["hit", "user", "worn"] },
      gains: ["price", "thrown", "cover"],
    },
    openquestGear: {
      ...gearType("systems/sorceries/icons/openquest/knapsack.svg"),
      model: GearModel,
      sheet: OpenQuestGearSheet,
      gains: ["price", "heals", "usedUp"],
    },
    openquestCosts: {
      model: CostsModel,
      sheet: OpenQuestCostsSheet,
      artwork: "systems/sorceries/icons/openquest/scales.svg",
    },
  },

  actions: [
    [testAction, contest, save],
    [cast, join, lead, endure, keep, finish],
    [release, affect, resist, withstand, answer, notice],
    [pay, strainAction, swoon],
    [initiative, attack, strike, ward, defend, damageAction, heal, treat, mend, die],
    [sense, abandon, assail],
    [enchant, destroy, claim, recharge],
    [lapse, passTime, retime, end],
    [createCharacter, quickNpc, rest, renew, newDay],
  ].flat(),
  harm: {
    bar: "hp",
    take: (amount) => ({ action: damageAction.id, choices: { amount, direct: true } }),
    blow: (amount) => ({ action: damageAction.id, choices: { amount } }),
    heal: (amount) => ({ action: heal.id, choices: { amount } }),
    death: die.id,
  },
  barAction: (bar, by) => (bar === "mp" && by < 0 ? { action: pay.id, choices: { amount: -by } } : undefined),
  initiative: initiative.id,
  moves,
  requests: {
    [testAction.id]: ["skill", "difficulty", "modifier"],
    [initiative.id]: [],
    [damageAction.id]: ["amount", "magical"],
  },
  conditions: [RUNNING, SLOW_CASTING],
  conditionRules,
  tables,
  clock,
  countsMoney: true,
  growth,
  keepsSecret: (_world, actor, { type }) =>
    ["openquestSpell", "openquestTalisman"].includes(type) && asCharacter(actor).system.secret,
  currencies: [MP, PERMANENT_MP, CHARGE],
  whyCannotAct: (world, actor) => openHindrance(world, asCharacter(actor)),
  scoresVisibleTo: (actor) => magicVisibleTo(asCharacter(actor)),

  statuses: [
    { id: MAJOR_WOUND, img: "systems/sorceries/icons/openquest/bleeding-wound.svg" },
    { id: INCAPACITATED, img: "systems/sorceries/icons/openquest/screaming.svg" },
    { id: ASLEEP, img: "systems/sorceries/icons/openquest/night-sleep.svg", replaces: "sleep" },
  ],
  rolls: [PercentileRoll],
  cutLoose,
  makeFresh,
  format1,
  readyPack: "openquest-characters",
  starterPacks: ["openquest-foes", "openquest-talismans", "openquest-factions", "openquest-starter"],

  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-feather", open: () => Wizard.open(wizard, null) },
    quickNpcTool(quickNpc.id),
    { id: "time", icon: "fa-solid fa-hourglass-half", gmOnly: true, open: () => act(passTime.id) },
    { id: "costs", icon: "fa-solid fa-scale-balanced", gmOnly: true, open: openCosts },
    { id: "rest", icon: "fa-solid fa-sun", gmOnly: true, open: () => act(newDay.id) },
  ],
  tour: { points: ".resource.mp", test: ".resistances", secret: ".seal", cast: ".use[data-act='openquest.cast']" },
  underway,
  trackerMark,
  init: registerHooks,
};
