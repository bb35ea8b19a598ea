import type { Game } from "../../ui";
import { CharmModel } from "./data/charm";
import { WitchModel } from "./data/witch";
import { damage } from "./harm/damage";
import { die } from "./harm/die";
import { heal } from "./harm/heal";
import { WickCharmSheet } from "./sheets/charm-sheet";
import { WickWitchSheet } from "./sheets/witch-sheet";
import { fade, fadeAlarms } from "./wards/fade";
import { ward } from "./wards/ward";
import { WARD } from "./wards/wards";
import { WARDED } from "./witches";

export const wick: Game = {
  id: "wick",
  actorTypes: {
    wickWitch: {
      model: WitchModel,
      sheet: WickWitchSheet,
      artwork: "systems/sorceries/icons/wick/candle-light.svg",
      bars: ["wax"],
      linked: true,
      playable: true,
    },
  },
  itemTypes: {
    wickCharm: {
      model: CharmModel,
      sheet: WickCharmSheet,
      artwork: "systems/sorceries/icons/wick/gem-pendant.svg",
      possession: true,
      use: ward.id,
    },
  },
  actions: [ward, fade, damage, heal, die],
  harm: {
    bar: "wax",
    take: (amount) => ({ action: damage.id, choices: { amount } }),
    heal: (amount) => ({ action: heal.id, choices: { amount } }),
    death: die.id,
  },
  requests: {},
  conditions: [WARD],
  clock: { alarms: [fadeAlarms] },

  statuses: [{ id: WARDED, img: "systems/sorceries/icons/wick/magic-shield.svg" }],
  rolls: [],
  makeFresh: (copy) => copy.refill("wax"),
  readyPack: "wick-witches",
  starterPacks: [],

  tools: [],
  tour: { ward: "[data-act='wick.ward']" },
};
