import { itemsOf } from "../../../engine";
import type { Character } from "../characters";
import { protectionOf } from "../conditions/running";
import type { Harm } from "../spells/kinds";

interface Hide {
  naturalArmour: number;
  modifiers: { armour: number };
}

/** Our ruling: only the best armour worn counts, over any hide of their own. */
export function armourOf(actor: Character, { naturalArmour, modifiers }: Hide = actor.system): number {
  const worn = itemsOf(actor, "openquestGear").map(({ system }) => (system.worn ? system.armour : 0));
  return Math.max(0, naturalArmour + Math.max(0, ...worn) + modifiers.armour);
}

/** Our ruling: nothing but Protect stops a spell. */
export function armourAgainst(actor: Character, harm: Harm): number {
  return protectionOf(actor, harm) + (harm === "mundane" ? armourOf(actor) : 0);
}
