// Whether what a spell or a blow sends someone still reaches them.
import { type Change, isDead, type Ref, referenceChoice, setListed } from "../../../engine";
import type { Character } from "../characters";
import { localize, localizeShared } from "../strings";

/** The uuid of the spell that it comes from, if any. */
export const sourceChoice = referenceChoice();

/** The target remembers this, since an instant spell is gone by the time that they answer. */
export function shakeOff(target: Ref<Character>, spell: string): Change {
  return setListed(target, "system.resisted", spell, true);
}

export function whyShakenOff(target: Character, spell: string): string | undefined {
  return target.system.resisted.includes(spell) ? localize("lapses.free") : undefined;
}

/** For what only the living can suffer or enjoy. */
export function whyOutOfReach(target: Character, spell = ""): string | undefined {
  return isDead(target) ? localizeShared("lapses.dead") : whyShakenOff(target, spell);
}
