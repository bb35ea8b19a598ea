// The numbers that a roll reads, so that its dialog and its card name the conditions that change them.
import type { Basis } from "../../../engine";
import type { Character } from "../characters";
import type { Ability } from "../scores";

/** `keys` are paths within `system`. */
export function scoresAt({ uuid }: Character, ...keys: (string | false)[]): Basis[] {
  return keys.flatMap((key) => (key ? { doc: uuid, path: `system.${key}` } : []));
}

/** The same, with what applies to all rolls. */
export function rollScores(actor: Character, ...keys: (string | false)[]): Basis[] {
  return scoresAt(actor, "modifiers.dice", "modifiers.difficulty", ...keys);
}

/** Another power stat stands in for Essence. */
export function essenceKey({ system }: Character): string {
  return system.powerStat > 0 ? "powerStat" : "essence";
}

export function sorceryScores(actor: Character, ability: Ability): Basis[] {
  return rollScores(actor, "willpower.max", essenceKey(actor), "modifiers.sorcery", `abilities.${ability}`);
}
