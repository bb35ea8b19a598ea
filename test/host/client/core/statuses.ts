import { mistake } from "../../common/runtime";
import type { StatusEffect } from "./config";

/** Core's statuses by id, as far as systems that remove or reuse them show. */
const NAMES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  restrain: "Restrained",
  paralysis: "Paralyzed",
  fly: "Flying",
  blind: "Blind",
  deaf: "Deaf",
  silence: "Silenced",
  fear: "Frightened",
  burning: "Burning",
  frozen: "Frozen",
  shock: "Shocked",
  corrode: "Corroding",
  bleeding: "Bleeding",
  disease: "Diseased",
  poison: "Poisoned",
  curse: "Cursed",
  regen: "Regenerating",
  degen: "Degenerating",
  hover: "Hovering",
  burrow: "Burrowing",
  upgrade: "Empowered",
  downgrade: "Weakened",
  invisible: "Invisible",
  target: "Targeted",
  eye: "Marked",
  bless: "Blessed",
  fireShield: "Fire Shield",
  coldShield: "Ice Shield",
  magicShield: "Magic Shield",
  holyShield: "Holy Shield",
};

export function coreStatuses(): StatusEffect[] {
  return Object.entries(NAMES).map(([id, name]) => ({ id, name, img: `icons/svg/${id}.svg` }));
}

/**
 * v14's list: an array whose entries can also be read, set and deleted by id. Its keys are the ids,
 * so listing them throws if two entries share one.
 */
export function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const indexOf = (id: string): number => list.findIndex((status) => status?.id === id);
  return new Proxy(list, {
    get(_, key): unknown {
      if (key === "splice") mistake("splicing CONFIG.statusEffects loses other statuses in v14.");
      return isId(key) ? list[indexOf(key)] : Reflect.get(list, key);
    },
    has: (_, key) => (isId(key) ? indexOf(key) >= 0 : key in list),
    set: (_, key, status: StatusEffect) =>
      Reflect.set(list, !isId(key) ? key : indexOf(key) < 0 ? list.length : indexOf(key), status),
    deleteProperty: (_, key) =>
      isId(key) ? indexOf(key) < 0 || !!list.splice(indexOf(key), 1) : Reflect.deleteProperty(list, key),
    ownKeys: () => [...list.map(({ id }) => id), "length"],
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(list, isId(key) ? indexOf(key) : key),
  });
}
