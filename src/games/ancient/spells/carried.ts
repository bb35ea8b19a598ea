// The conditions that a spell carries, or has from its school.
import {
  type CarriedCondition,
  carriedInUse,
  type PendingCondition,
  pendingConditions,
  type Ref,
} from "../../../engine";
import type { Spell } from "../characters";
import { schoolOf } from "./schools";

export function carriedBySpell(spell: Spell): CarriedCondition[] | undefined {
  const carried = [schoolOf(spell), spell].flatMap((each) => carriedInUse(each) ?? []);
  return carried.length > 0 ? carried : undefined;
}

interface Bringer {
  uuid: string;
  name: string;
  isLasting: boolean;
  carried?: readonly CarriedCondition[] | undefined;
}

/** Our ruling: what lasts as long as an instant spell lasts a turn. A Working brings its conditions in the same way. */
export function broughtBy(caster: Ref, { uuid, name, isLasting, carried = [] }: Bringer): PendingCondition[] {
  const timed = carried.map((each): CarriedCondition =>
    isLasting || each.unit !== "spell" ? each : { ...each, unit: "turns", amount: "1" },
  );
  return pendingConditions(timed, {
    game: "ancient",
    source: caster.uuid,
    origin: name,
    spell: { id: uuid, until: {} },
  });
}
