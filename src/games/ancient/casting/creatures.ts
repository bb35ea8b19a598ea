// What a summons can call.
import {
  canSee,
  type Data,
  isRecord,
  type NewSource,
  observersOf,
  publicImage,
  publicName,
  recordsIn,
  type Viewer,
  type World,
} from "../../../engine";
import { allCharacters, type Character } from "../characters";
import { localize } from "../strings";

const STOCK_ICON = "systems/sorceries/icons/ancient/hound.svg";

export interface Creature extends NewSource {
  img: string;
  system: Data;
  prototypeToken: Data;
}

/** The NPCs in the sidebar whose sheets this user may read. */
export function summonable(chooser: Pick<Viewer, "world" | "user">): Character[] {
  return allCharacters(chooser.world).filter(
    (each) => each.type === "ancientNpc" && !each.token && canSee(chooser, observersOf(each)),
  );
}

/** Our ruling: the scores of a creature that nobody has written up, by the level that was bought. */
export function stockCreature(level: number): Creature {
  const dots = Math.min(5, level);
  const [health, willpower] = [Math.min(7, 1 + 2 * level) + Math.max(0, level - 4), Math.min(10, level + 2)];
  return {
    name: localize(`creatures.${Math.min(6, level)}`),
    img: level > 2 ? "systems/sorceries/icons/ancient/cowled.svg" : STOCK_ICON,
    system: {
      nature: "magical",
      essence: Math.ceil(level / 2),
      armour: Math.floor(level / 2),
      health: { value: health, max: health },
      willpower: { value: willpower, max: willpower },
      attributes: { strength: level, dexterity: Math.max(2, dots), stamina: level },
      abilities: { alertness: { rating: dots }, athletics: { rating: dots }, brawl: { rating: dots } },
    },
    prototypeToken: {},
  };
}

/** Our ruling: it brings nothing that could be taken from it, or a summons would make things for good. */
function asSummoned(item: Data): Data[] {
  if (item.type === "ancientSchool" || item.type === "ancientTrait") return [item];
  if (item.type !== "ancientWeapon" && item.type !== "ancientWonder") return [];
  return [{ ...item, system: { ...(isRecord(item.system) && item.system), innate: true } }];
}

/** A fresh one of an NPC's kind, as the table knows it. The GM's notes and the original's spells stay behind. */
export function likenessOf(world: World, original: Character): Creature {
  const { system, items, prototypeToken } = original.toObject();
  const { health, willpower } = original._source.system;
  return {
    name: publicName(world, original),
    img: publicImage(world, original) ?? STOCK_ICON,
    system: {
      ...(isRecord(system) && system),
      health: { value: health.max, max: health.max },
      willpower: { value: willpower.max, max: willpower.max },
      notes: "",
      wants: "",
      fights: "",
      quits: "",
      conditions: [],
      fired: [],
      resisted: [],
      growthLog: [],
    },
    items: recordsIn(items).flatMap(asSummoned),
    prototypeToken: isRecord(prototypeToken) ? prototypeToken : {},
  };
}
