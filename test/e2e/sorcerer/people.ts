// The people and demons that Sorcerer's scenarios start from. Node tests use them too, so this loads no Playwright.
import type { Seat } from "../table/index.ts";

/** Stamina 3, Will 4, Lore 3, Humanity 4 and a Price of 1. */
export function sorcerer(gm: Seat, name: string, owner: string, system: object = {}, items: object[] = []) {
  return gm.create("Actor", { name, type: "sorcererSorcerer", system, items }, { [owner]: 3 });
}

export function ability(effect: string, system: object = {}) {
  return { name: effect, type: "sorcererAbility", system: { effect, ...system } };
}

/** Stamina 3, Will 4, Lore 3 and Power 4. Players have Limited rights. */
export function demon(gm: Seat, name: string, system: object = {}, items: object[] = []) {
  return gm.create("Actor", { name, type: "sorcererDemon", system, items }, { default: 1 });
}

/** 2 in each score. */
export function thug(gm: Seat, system: object = {}) {
  return gm.create(
    "Actor",
    { name: "Thug", type: "sorcererNpc", system: { hardened: true, ...system } },
    { default: 1 },
  );
}
