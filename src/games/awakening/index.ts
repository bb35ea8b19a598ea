import { act } from "../../core/actions/act";
import type { Game } from "../../core/game";
import { itemsOf } from "../../core/items";
import { storedValue } from "../../core/ledger/values";
import { updatePaths } from "../../core/lookup";
import { worldSetting } from "../../core/settings";
import { Wizard } from "../../core/sheets/wizard";
import { actions } from "./actions";
import { ASLEEP, GRAPPLING, isNeonate, rightsTo, SLEEPLESS } from "./characters";
import { cutLoose } from "./copies";
import { models } from "./data";
import { setUp, watchDraws } from "./deck";
import { deckRepair } from "./deck-repair";
import { AttributeRoll } from "./roll";
import { AwakeningCharacterSheet, AwakeningNpcSheet } from "./sheets/character-sheet";
import { AwakeningItemSheet, AwakeningTarotSheet } from "./sheets/item-sheet";
import { TarotTable } from "./sheets/table";
import { wizardFor } from "./sheets/wizard";
import { prompts } from "./tables";
import { trackerHead, trackerMark } from "./turns";

const READY = "Compendium.sorceries.awakening-characters.Actor";
const POOLS = ["attributes.nerve", "attributes.iq"];
/** Marks the starter's townsfolk, whom players can pick from the first scene on. */
const TO_INTRODUCE = "flags.sorceries.introduce";

export const awakening: Game = {
  id: "awakening",
  models,
  cutLoose,
  actions,
  rolls: [AttributeRoll],
  sheets: {
    Actor: {
      awakeningNeonate: AwakeningCharacterSheet,
      awakeningSidekick: AwakeningCharacterSheet,
      awakeningNpc: AwakeningNpcSheet,
    },
    Item: {
      awakeningSpell: AwakeningItemSheet,
      awakeningItem: AwakeningItemSheet,
      awakeningAffinity: AwakeningItemSheet,
      awakeningBond: AwakeningItemSheet,
      awakeningTarot: AwakeningTarotSheet,
    },
  },
  partials: ["tarot", "laid", "draw", "draws", "moves", "items"],
  artwork: {
    awakeningNeonate: "systems/sorceries/icons/awakening/third-eye.svg",
    awakeningSidekick: "systems/sorceries/icons/awakening/lantern-flame.svg",
    awakeningNpc: "systems/sorceries/icons/awakening/hooded-figure.svg",
    awakeningSpell: "systems/sorceries/icons/awakening/sparkles.svg",
    awakeningItem: "systems/sorceries/icons/awakening/pendant-key.svg",
    awakeningAffinity: "systems/sorceries/icons/awakening/moon-orbit.svg",
    awakeningBond: "systems/sorceries/icons/awakening/shaking-hands.svg",
    awakeningTarot: "systems/sorceries/icons/awakening/card-random.svg",
  },
  bars: { awakeningNeonate: POOLS, awakeningSidekick: POOLS, awakeningNpc: ["health"] },
  barAction(bar, by) {
    if (bar === "attributes.iq") return undefined;
    return { action: by < 0 ? "awakening.harm" : "awakening.heal", choices: { amount: Math.abs(by) } };
  },
  linked: ["awakeningNeonate", "awakeningSidekick"],
  playable: ["awakeningNeonate", "awakeningSidekick"],
  statuses: [
    { id: SLEEPLESS, img: "systems/sorceries/icons/awakening/tired-eye.svg" },
    { id: ASLEEP, img: "systems/sorceries/icons/awakening/night-sleep.svg", replaces: "sleep" },
    { id: GRAPPLING, img: "systems/sorceries/icons/awakening/grab.svg" },
  ],
  wizard: (actor) => wizardFor(actor !== null && !isNeonate(actor)),
  tools: [
    { id: "newCharacter", icon: "fa-solid fa-star", open: () => Wizard.open(wizardFor(false), null) },
    { id: "table", icon: "fa-solid fa-layer-group", open: () => TarotTable.open() },
    { id: "rest", icon: "fa-solid fa-moon", gmOnly: true, open: () => act("awakening.chapterEnd") },
  ],
  uses: { awakeningSpell: "awakening.cast" },
  possessions: ["awakeningItem"],
  requests: {
    "awakening.roll": ["attribute", "advantage", "disadvantage", "dc", "hidden"],
    "awakening.draw": ["kind", "label"],
    "awakening.exhaust": [],
  },
  tables: [prompts],
  readyPack: "awakening-characters",
  starterPacks: ["awakening-foes", "awakening-starter"],
  async afterStarter() {
    await setUp();
    for (const actor of game.actors.filter((each) => storedValue(each, TO_INTRODUCE) === true))
      await updatePaths(actor, { "ownership.default": rightsTo(true), [TO_INTRODUCE]: false });
  },
  tour: {
    spread: ".tableau",
    roll: ".attributes",
    moves: "[data-key='moves']",
    channel: "[data-act='awakening.channel']",
  },
  underway: (actor) => itemsOf(actor, "awakeningSpell").flatMap(({ name, system }) => (system.lasting ? name : [])),
  initiative: () => "2d6",
  trackerHead,
  trackerMark,
  repairs: [deckRepair],
  init() {
    // In 0.1.0 she shared her id with a character of Ancient Sorcery's.
    CONFIG.compendium.uuidRedirects[`${READY}.pcWrenHalloway00`] = `${READY}.pcWrenHalloway01`;
    game.settings.register("sorceries", "awakeningReversals", {
      ...worldSetting("awakening.reversals"),
      type: Boolean,
      default: true,
    });
    TarotTable.watch();
    watchDraws();
  },
};
