// Text, "Warding Strength": a standing enchantment takes another for its owner, and is no weaker for it.
import {
  carriedBy,
  type CarriedCondition,
  conditionRequests,
  defineConsequence,
  findItem,
  refTo,
  set,
  type World,
} from "../../../engine";
import type { Character, Spell } from "../characters";
import { hasEffect } from "../spells/aspects";
import { broughtBy } from "../spells/carried";
import { spellsKnownTo } from "../spells/usurpers";
import { type Working, workingsKnownTo } from "../workings/workings";

/** Others' wards and finished Workings, as far as they know of them. An artifact isn't stationary. */
export function usurpable(world: World, actor: Character): (Spell | Working)[] {
  const wards = spellsKnownTo(world, actor).filter(
    ({ system: { rows } }) => hasEffect(rows, "ward") || hasEffect(rows, "circle"),
  );
  const workings = workingsKnownTo(world, actor).filter(({ system }) => system.outcome !== "craft" || system.manse);
  return [...wards, ...workings].filter((each) => each.actor?.uuid !== actor.uuid);
}

/** Our ruling: a Working gives its usurper the conditions that it gives its owner, who keeps them. */
export const usurp = defineConsequence(
  (world, caster: Character, spell: { uuid: string; name: string }, taken: string) => {
    const working = findItem(world, "ancientWorking", taken);
    const carried = (working ? carriedBy(working) : [])
      .filter(({ trigger }) => trigger === "user" || trigger === "worn")
      .map((each): CarriedCondition => ({ ...each, trigger: "user", unit: "spell" }));
    const requests = conditionRequests(caster, broughtBy(caster, { ...spell, isLasting: true, carried }));
    return {
      changes: [set(refTo<Spell>(spell.uuid), "system.usurped", taken)],
      // The players may not know of the Working.
      requests: requests.map((each) => ({ ...each, secret: !caster.hasPlayerOwner })),
    };
  },
);
