// What this game's actor and item sheets share.
import { type ItemOf, storedValue } from "../../../engine";
import { world } from "../../../foundry";
import type { Sheet } from "../../../ui";
import { ABILITIES, DEMON_TYPES, ORIGINS, PRESENCES } from "../demons/rules";
import { ARMOURS, WEAPON_STYLES } from "../harm/rules";
import { HARM_KINDS, PACT_PARTS } from "../setting/house-values";
import { isInPlay } from "../setting/options";
import { findDamageRow } from "../setting/page";
import { localize } from "../strings";

const OPTIONS = {
  types: DEMON_TYPES,
  presences: PRESENCES,
  armours: ARMOURS,
  harms: HARM_KINDS,
  styles: WEAPON_STYLES,
  abilities: ["other", ...ABILITIES],
  parts: PACT_PARTS,
  kinds: ["person", "place", "thing"],
};

/** The origins that the supplements in play allow, and the one that is chosen already. */
export function originsInPlay(chosen: unknown): string[] {
  return ORIGINS.filter((id) => id === "demon" || id === chosen || isInPlay(world, id === "angel" ? "soul" : "sword"));
}

/** The label of each value that a select offers. */
export type SelectOptions = Record<string, string>;

export interface SharedView {
  sword: boolean;
  soul: boolean;
  options: Record<string, SelectOptions>;
}

export function sharedView({ document }: Sheet): SharedView {
  const groups = Object.entries({ ...OPTIONS, origins: originsInPlay(storedValue(document, "system.origin")) });
  const labelled = (group: string, ids: readonly string[]): SelectOptions =>
    Object.fromEntries(ids.map((id) => [id, localize(`${group}.${id}`)]));
  return {
    sword: isInPlay(world, "sword"),
    soul: isInPlay(world, "soul"),
    options: Object.fromEntries(groups.map(([group, ids]) => [group, labelled(group, ids)])),
  };
}

/** A weapon's damage, or the dice of a Past or a Token. */
export function meansTag({ type, system }: ItemOf<"sorcererWeapon" | "sorcererPast" | "sorcererToken">): string {
  if ("damage" in system) return findDamageRow(world, system.damage)?.name ?? system.damage;
  return localize(`sheet.${type}`, { count: system.dice });
}
