import { itemsOf } from "../../../engine";
import type { Character } from "../characters";

/** The percentage that the best shield that they hold takes off a missile. */
export function coverOf(actor: Character): number {
  return Math.max(0, ...itemsOf(actor, "openquestWeapon").map(({ system }) => (system.worn ? system.cover : 0)));
}
