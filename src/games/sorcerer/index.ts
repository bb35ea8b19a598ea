import { act } from "../../foundry";
import { type Game, gearType, quickNpcTool, Wizard } from "../../ui";
import { closeWounds } from "./abilities/close-wounds";
import { whyUnable } from "./acting";
import { oppose } from "./answers/oppose";
import { reroll } from "./answers/reroll";
import { resist } from "./answers/resist";
import { asCharacter, CONFUSED, CONTAINED, gmOnlyIf, isDemon, MARKED, secretScores } from "./characters";
import { breakHold } from "./conditions/break-hold";
import { conditionRules } from "./conditions/rules";
import { aftermath } from "./conflict/aftermath";
import { declare } from "./conflict/declare";
import { initiative } from "./conflict/initiative";
import { lock } from "./conflict/lock";
import { resolveTurn } from "./conflict/resolve";
import { resolveNpcs } from "./conflict/resolve-npcs";
import { throwPool } from "./conflict/throw";
import { DemonModel, NpcModel, SorcererModel } from "./data/character";
import { AbilityModel, SettingModel, TokenModel, TraitModel, WeaponModel } from "./data/items";
import { endPact, pactAlarms } from "./demons/end-pact";
import { feed } from "./demons/feed";
import { loseDemon } from "./demons/lose-demon";
import { PACT_TERM } from "./demons/pacts";
import { DEMON_PICTURE } from "./demons/pictures";
import { release } from "./demons/release";
import { reveal } from "./demons/reveal";
import { attacksOf } from "./foes/attacks";
import { quickNpc } from "./foes/quick-npc";
import { createSorcerer } from "./growth/create";
import { createDemon } from "./growth/create-demon";
import { resolveKicker } from "./growth/kicker";
import { die } from "./harm/die";
import { takeDamage } from "./harm/harm";
import { heal } from "./harm/heal";
import { HOLD } from "./holds";
import { humanityZero } from "./humanity/zero";
import { MOVES } from "./moves";
import { partyRest } from "./rest/party-rest";
import { rest } from "./rest/rest";
import { wane } from "./rest/wane";
import { moveAction } from "./rolling/action";
import { EDGED } from "./setting/house-values";
import { DIE_SIZE, SUPPLEMENTS } from "./setting/options";
import { tables } from "./setting/tables";
import { cutLoose, makeFresh } from "./setup/copies";
import { format1 } from "./setup/format-1";
import { VictoryRoll } from "./setup/roll";
import { SorcererCharacterSheet } from "./sheets/character-sheet";
import { SorcererItemSheet } from "./sheets/item-sheet";
import { redrawSheets, watchDemons } from "./sheets/redraws";
import { openSettingPage, SorcererSettingSheet } from "./sheets/setting-sheet";
import { trackerHead, trackerMark } from "./sheets/tracker";
import { underway } from "./sheets/underway";
import { wizard } from "./sheets/wizard";
import { lend } from "./soul/lend";
import { transform } from "./soul/transform";
import { isRoundSpent, passOver } from "./turns/order";
import { trueHealth } from "./wounds";

const character = { sheet: SorcererCharacterSheet };
const item = { sheet: SorcererItemSheet };
/** A target's answer is their save, so a failed one is a hit. */
const carries = { triggers: ["hit", "targets", "user", "worn"] } as const;

export const sorcerer: Game = {
  id: "sorcerer",

  actorTypes: {
    sorcererSorcerer: {
      ...character,
      model: SorcererModel,
      artwork: "systems/sorceries/icons/sorcerer/cultist.svg",
      bars: ["health"],
      linked: true,
      playable: true,
    },
    // It has no bar, which would give its Stamina away.
    sorcererDemon: {
      ...character,
      model: DemonModel,
      artwork: DEMON_PICTURE,
      linked: true,
    },
    sorcererNpc: {
      ...character,
      model: NpcModel,
      artwork: "systems/sorceries/icons/sorcerer/person.svg",
      bars: ["health"],
    },
  },

  itemTypes: {
    sorcererAbility: {
      ...item,
      model: AbilityModel,
      artwork: "systems/sorceries/icons/sorcerer/evil-hand.svg",
      use: "sorcerer.use",
      carries,
    },
    sorcererWeapon: {
      ...item,
      model: WeaponModel,
      artwork: "systems/sorceries/icons/sorcerer/sacrificial-dagger.svg",
      possession: true,
      use: "sorcerer.attack",
      carries,
    },
    sorcererPast: {
      ...item,
      model: TraitModel,
      artwork: "systems/sorceries/icons/sorcerer/footprint.svg",
      use: "sorcerer.roll",
    },
    sorcererToken: {
      ...item,
      model: TokenModel,
      artwork: "systems/sorceries/icons/sorcerer/candle-skull.svg",
      carries: { triggers: ["worn", "user", "targets"] },
      possession: true,
    },
    sorcererGear: gearType("systems/sorceries/icons/sorcerer/briefcase.svg"),
    sorcererSetting: {
      model: SettingModel,
      sheet: SorcererSettingSheet,
      artwork: "systems/sorceries/icons/sorcerer/evil-book.svg",
    },
  },

  actions: [
    MOVES.map(moveAction),
    [oppose, resist, reroll],
    [initiative, declare, lock, throwPool, resolveTurn, resolveNpcs, aftermath],
    [takeDamage, heal, closeWounds, breakHold, die, humanityZero],
    [rest, partyRest, wane, feed, release, reveal, endPact, loseDemon, lend, transform],
    [createSorcerer, createDemon, resolveKicker, quickNpc],
  ].flat(),

  harm: {
    bar: "health",
    trueBar: (world, actor) => trueHealth(world, asCharacter(actor)),
    take: (lasting) => ({ action: takeDamage.id, choices: { lasting } }),
    blow: (amount) => ({ action: takeDamage.id, choices: { victories: Math.ceil(amount / 2), damage: EDGED } }),
    heal: (amount) => ({ action: heal.id, choices: { amount } }),
    death: die.id,
  },
  initiative: initiative.id,
  moves: (world, actor) => attacksOf(world, asCharacter(actor)),
  setsTurn: true,
  isRoundSpent,
  passOver,
  whyCannotAct: (world, actor) => whyUnable(world, asCharacter(actor)),
  conditions: [HOLD, PACT_TERM],
  conditionRules,
  clock: { alarms: [pactAlarms] },
  requests: {
    "sorcerer.roll": ["score", "against"],
    "sorcerer.check": ["against"],
    "sorcerer.gain": ["against"],
    "sorcerer.dread": ["against"],
  },
  settings: [DIE_SIZE, SUPPLEMENTS.sword, SUPPLEMENTS.soul],
  tables,
  fieldDefaults: { halves: ["text", "toggle", "select"], hintsInside: true },
  scoresVisibleTo: (actor) => gmOnlyIf(isDemon(actor)),
  secretScores: (actor) => secretScores(asCharacter(actor)),

  statuses: [
    { id: CONFUSED, img: "systems/sorceries/icons/sorcerer/misdirection.svg" },
    { id: CONTAINED, img: "systems/sorceries/icons/sorcerer/pentacle.svg" },
    { id: MARKED, img: "systems/sorceries/icons/sorcerer/cursed-star.svg" },
  ],
  rolls: [VictoryRoll],
  cutLoose,
  makeFresh,
  format1,
  readyPack: "sorcerer-characters",
  starterPacks: ["sorcerer-foes", "sorcerer-settings", "sorcerer-factions", "sorcerer-starter"],

  wizard: () => wizard,
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-fire", open: () => Wizard.open(wizard, null) },
    quickNpcTool(quickNpc.id),
    { id: "setting", icon: "fa-solid fa-book-skull", gmOnly: true, open: openSettingPage },
    { id: "rest", icon: "fa-solid fa-bed", gmOnly: true, open: () => act(partyRest.id) },
  ],
  tour: {
    scores: ".scores",
    humanity: ".seal",
    rituals: ".rituals",
    demon: ".servant",
    instruct: "[data-act='sorcerer.instruct']",
  },
  underway,
  trackerMark,
  trackerHead,
  onSettingChange: redrawSheets,
  init: watchDemons,
};
