// What a general condition can do in this game.
import {
  type ConditionRules,
  type ConditionSave,
  durationText,
  findOwnItem,
  type WrittenCondition,
} from "../../../engine";
import { allCharacters, attributeName } from "../characters";
import { localize } from "../strings";

/** By the key of each one's label under `conditions.scores` in `lang/`. */
const SCORES = {
  rolls: "system.modifiers.rolls",
  attacks: "system.modifiers.attacks",
  defence: "system.modifiers.defence",
  casting: "system.modifiers.casting",
  resisting: "system.modifiers.resisting",
  damage: "system.modifiers.damage",
  resourcefulness: "system.attributes.resourcefulness.value",
  audacity: "system.attributes.audacity.value",
  nerve: "system.modifiers.nerve",
  maxNerve: "system.attributes.nerve.max",
  legend: "system.attributes.legend.value",
  iq: "system.attributes.iq.max",
  knowledge: "system.knowledge",
  maxHealth: "system.health.max",
};

const RESISTED_WITH = ["resourcefulness", "audacity", "nerve", "iq"];
const RESISTED_AT = [6, 9, 12];

function save(attribute: string, dc: number): ConditionSave {
  const label = localize("against", { attribute: attributeName(attribute), dc });
  return { id: `${attribute}${dc}`, label, action: "awakening.resist", choices: { attribute, dc } };
}

function preset(id: string, icon: string, terms: Omit<WrittenCondition, "name">): WrittenCondition {
  return { name: localize(`conditions.${id}`), img: `systems/sorceries/icons/core/${icon}.svg`, ...terms };
}

function by(amount: number, ...scores: (keyof typeof SCORES)[]): WrittenCondition["changes"] {
  return scores.map((score) => ({ path: SCORES[score], by: amount }));
}

export const conditionRules: ConditionRules = {
  scores: () => Object.entries(SCORES).map(([key, path]) => ({ path, label: localize(`conditions.scores.${key}`) })),
  saves: () => RESISTED_WITH.flatMap((attribute) => RESISTED_AT.map((dc) => save(attribute, dc))),
  // They change rolls and not Attributes, so that they bear on NPCs too.
  presets: () => [
    preset("dazzled", "sight-disabled", { changes: by(-2, "attacks", "defence"), unit: "rounds", amount: "2" }),
    preset("shaken", "terror", { changes: by(-2, "rolls"), save: "audacity9", unit: "scene" }),
    preset("spellbound", "spiral-bloom", { cannotAct: true, save: "resourcefulness9", unit: "scene" }),
    preset("charmed", "charm", {
      note: localize("conditions.notes.charmed"),
      endsOnHarm: true,
      unit: "hours",
      amount: "1",
    }),
    preset("favoured", "clover", { changes: by(2, "rolls"), unit: "scene" }),
    preset("backlash", "cursed-star", { changes: by(-2, "casting"), unit: "rest" }),
  ],
  // Our ruling: the text doesn't say how long a turn of a fight is.
  roundSeconds: 6,
  endsOnHarm: true,
  spellLeft(world, _bearer, id) {
    const isLasting = allCharacters(world).some((each) => findOwnItem(each, "awakeningSpell", id)?.system.lasting);
    return isLasting ? durationText("awakening", "spell") : undefined;
  },
};
