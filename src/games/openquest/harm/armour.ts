import { itemsOf } from "../../../engine";
import type { Character } from "../characters";
import { protectionOf } from "../conditions/running";
import type { Harm } from "../spells/kinds";

/** Our ruling: only the best armour worn counts, over any hide of their own. */
export function armourOf(actor: Character): number {
  const worn = itemsOf(actor, "openquestGear").map(({ system }) => (system.worn ? system.armour : 0));
  return actor.system.naturalArmour + Math.max(0, ...worn);
}

/** Our ruling: nothing but Protect stops a spell. */
export function armourAgainst(actor: Character, harm: Harm): number {
  return protectionOf(actor, harm) + (harm === "mundane" ? armourOf(actor) : 0);
}
