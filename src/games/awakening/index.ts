import type { ActionCall } from "../../engine";
import { act } from "../../foundry";
import { type Game, gearType, quickNpcTool, Wizard } from "../../ui";
import { contest } from "./challenges/contest";
import { endure } from "./challenges/endure";
import { interrogate } from "./challenges/interrogate";
import { judge } from "./challenges/judge";
import { legend } from "./challenges/legend";
import { oppose } from "./challenges/oppose";
import { pay } from "./challenges/pay";
import { resist } from "./challenges/resist";
import { roll } from "./challenges/roll";
import { test } from "./challenges/test";
import { ASLEEP, GRAPPLING, isNeonate, SLEEPLESS, whyUnable } from "./characters";
import { CHRONICLE_ID } from "./chronicle/chronicle";
import { isOfFaceDownDraw } from "./chronicle/draws";
import { nextPageSort } from "./chronicle/pages";
import { conditionRules } from "./conditions/rules";
import { NeonateModel, NpcModel, SidekickModel } from "./data/character";
import { BondModel, KeepsakeModel, SpellModel, TarotModel } from "./data/items";
import { cuff } from "./fighting/cuff";
import { defend } from "./fighting/defend";
import { die } from "./fighting/die";
import { escape } from "./fighting/escape";
import { first, initiative } from "./fighting/first";
import { flee } from "./fighting/flee";
import { grapple } from "./fighting/grapple";
import { GRAPPLE } from "./fighting/grapples";
import { GUARD } from "./fighting/guards";
import { petition } from "./fighting/petition";
import { release } from "./fighting/release";
import { reply } from "./fighting/reply";
import { createCharacter } from "./growth/create";
import { learn } from "./growth/learn";
import { meaning } from "./growth/meaning";
import { npc } from "./growth/npc";
import { quickNpc } from "./growth/quick-npc";
import { reflect } from "./growth/reflect";
import { harm } from "./harm/harm";
import { heal } from "./harm/heal";
import { cast } from "./magic/cast";
import { channel } from "./magic/channel";
import { dazzle } from "./magic/dazzle";
import { dismiss } from "./magic/dismiss";
import { impart } from "./magic/impart";
import { shape } from "./magic/shape";
import { lastingSpells } from "./magic/spells";
import { moves } from "./moves";
import { chapterEnd } from "./rest/chapter-end";
import { exhaust } from "./rest/exhaust";
import { rest } from "./rest/rest";
import { sleep } from "./rest/sleep";
import { cutLoose, makeFresh } from "./setup/copies";
import { deckRepair } from "./setup/deck-repair";
import { format1 } from "./setup/format-1";
import { AttributeRoll } from "./setup/roll";
import { afterStarter, redirectOldIds } from "./setup/starter";
import { AwakeningCharacterSheet } from "./sheets/character-sheet";
import { AwakeningItemSheet, AwakeningTarotSheet } from "./sheets/item-sheet";
import { AwakeningNpcSheet } from "./sheets/npc-sheet";
import { TarotTable } from "./sheets/table";
import { trackerHead, trackerMark } from "./sheets/tracker";
import { neonateWizard, sidekickWizard } from "./sheets/wizard/wizard";
import { warnedAfterTheEnd } from "./story/ending";
import { gameEnd } from "./story/game-end";
import { goal } from "./story/goal";
import { localize } from "./strings";
import { afterCard } from "./tarot/after-card";
import { draw } from "./tarot/draw";
import { REVERSALS } from "./tarot/faces";
import { keep } from "./tarot/keep";
import { promptsTable } from "./tarot/prompts-table";
import { read } from "./tarot/read";

const playerCharacter = {
  sheet: AwakeningCharacterSheet,
  bars: ["attributes.nerve", "attributes.iq"],
  linked: true,
  playable: true,
};

const takeHarm = (amount: number): ActionCall => ({ action: harm.id, choices: { amount } });
const takeHealing = (amount: number): ActionCall => ({ action: heal.id, choices: { amount } });

export const awakening: Game = {
  id: "awakening",

  actorTypes: {
    awakeningNeonate: {
      ...playerCharacter,
      model: NeonateModel,
      artwork: "systems/sorceries/icons/awakening/third-eye.svg",
    },
    awakeningSidekick: {
      ...playerCharacter,
      model: SidekickModel,
      artwork: "systems/sorceries/icons/awakening/lantern-flame.svg",
    },
    awakeningNpc: {
      model: NpcModel,
      sheet: AwakeningNpcSheet,
      artwork: "systems/sorceries/icons/awakening/hooded-figure.svg",
      bars: ["health"],
    },
  },
  itemTypes: {
    awakeningSpell: {
      model: SpellModel,
      sheet: AwakeningItemSheet,
      artwork: "systems/sorceries/icons/awakening/sparkles.svg",
      use: cast.id,
      carries: { triggers: ["targets", "failedSave", "user"], hasDuration: true },
    },
    awakeningItem: {
      model: KeepsakeModel,
      sheet: AwakeningItemSheet,
      artwork: "systems/sorceries/icons/awakening/pendant-key.svg",
      possession: true,
      carries: { triggers: ["worn", "hit", "user", "targets"] },
    },
    awakeningGear: gearType("systems/sorceries/icons/awakening/knapsack.svg"),
    awakeningAffinity: {
      model: KeepsakeModel,
      sheet: AwakeningItemSheet,
      artwork: "systems/sorceries/icons/awakening/moon-orbit.svg",
      carries: { triggers: ["user", "targets", "worn"] },
    },
    awakeningBond: {
      model: BondModel,
      sheet: AwakeningItemSheet,
      artwork: "systems/sorceries/icons/awakening/shaking-hands.svg",
    },
    awakeningTarot: {
      model: TarotModel,
      sheet: AwakeningTarotSheet,
      artwork: "systems/sorceries/icons/awakening/card-random.svg",
    },
  },

  actions: [
    [createCharacter, meaning, npc, quickNpc, reflect, learn],
    [draw, keep, read],
    [channel, impart, shape, dazzle, cast, dismiss],
    [roll, test, judge, pay, resist, endure, legend, oppose, interrogate, contest],
    [first, initiative, cuff, defend, grapple, escape, release, petition, reply, flee],
    [harm, heal, die],
    [exhaust, sleep, rest, chapterEnd],
    [goal, gameEnd],
  ]
    .flat()
    .map(warnedAfterTheEnd),
  initiative: initiative.id,
  moves,
  whyCannotAct: whyUnable,
  harm: { bar: "attributes.nerve", take: takeHarm, heal: takeHealing, death: die.id },
  barAction(bar, by) {
    if (bar !== "health") return undefined;
    return by < 0 ? takeHarm(-by) : takeHealing(by);
  },
  requests: {
    [roll.id]: ["attribute", "advantage", "disadvantage", "dc", "hidden"],
    [draw.id]: ["kind", "label"],
    [exhaust.id]: [],
  },
  conditions: [GUARD, GRAPPLE],
  conditionRules,
  settings: [REVERSALS],
  tables: [promptsTable],
  fieldDefaults: { hintsInside: true },
  afterCard,
  keepsSecret: (world, _actor, item) => isOfFaceDownDraw(world, item),
  // XP is spent only by looking back on a Chapter.
  growth: { points: "system.xp", usualAward: 1, advice: () => localize("hints.award") },
  chronicle: { id: CHRONICLE_ID, nextSort: nextPageSort },

  statuses: [
    { id: SLEEPLESS, img: "systems/sorceries/icons/awakening/tired-eye.svg" },
    { id: ASLEEP, img: "systems/sorceries/icons/awakening/night-sleep.svg", replaces: "sleep" },
    { id: GRAPPLING, img: "systems/sorceries/icons/awakening/grab.svg" },
  ],
  rolls: [AttributeRoll],
  cutLoose,
  makeFresh,
  format1,
  repairs: [deckRepair],
  readyPack: "awakening-characters",
  starterPacks: ["awakening-foes", "awakening-factions", "awakening-starter"],
  afterStarter,

  wizard: (actor) => (actor && !isNeonate(actor) ? sidekickWizard : neonateWizard),
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-star", open: () => Wizard.open(neonateWizard, null) },
    { id: "table", icon: "fa-solid fa-layer-group", open: () => TarotTable.open() },
    quickNpcTool(quickNpc.id),
    { id: "rest", icon: "fa-solid fa-moon", gmOnly: true, open: () => act(chapterEnd.id) },
  ],
  tour: {
    spread: ".tableau",
    roll: ".attributes",
    moves: "[data-key='moves']",
    channel: "[data-act='awakening.channel']",
  },
  underway: lastingSpells,
  trackerHead,
  trackerMark,
  init() {
    redirectOldIds();
    TarotTable.watch();
  },
};
