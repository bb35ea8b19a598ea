// The conditions that a spell leaves.
import {
  type ActionRequest,
  automaticRequest,
  type CarriedCondition,
  carriedInUse,
  conditionRequests,
  type PendingCondition,
  pendingConditions,
  type ScoreChange,
  triggeredBy,
  USUAL_CONDITION_ICON,
  type World,
} from "../../../engine";
import type { Character, Spell } from "../characters";
import { publicFace } from "./face";
import { reachedBy, type Spellwork, weakened } from "./spells";

/** Our ruling: a lesser form halves what a condition does to each number, rounded up. It lasts as long. */
function halved({ path, by }: ScoreChange): ScoreChange {
  return { path, by: Math.sign(by) * weakened(Math.abs(by)) };
}

/** `name` is the spell's, where it is about to get a new one. */
export function spellConditions(
  world: World,
  caster: Character,
  spell: Spell,
  { isFull, name }: { isFull: boolean; name?: string },
): PendingCondition[] {
  const carried = carriedInUse(spell)?.map((each) => ({
    ...each,
    ...publicFace(world, spell, { name: each.name, img: each.img ?? USUAL_CONDITION_ICON }),
    ...(!isFull && each.changes && { changes: each.changes.map(halved) }),
  }));
  return pendingConditions(carried, {
    game: "awakening",
    source: caster.uuid,
    origin: publicFace(world, spell, { name }).name,
    // Copies of one NPC have the same ids for their spells.
    spell: { id: spell.uuid, until: { rest: true } },
  });
}

/** Whether any of a spell's conditions lasts as long as it does. */
export function keepsUp(conditions: readonly CarriedCondition[]): boolean {
  return conditions.some(({ unit }) => unit === "spell");
}

/** With `dazzles`, its targets roll against the caster's IQ even if no condition hangs on that. */
export function markRequests(work: Spellwork, dazzles = false): ActionRequest[] {
  const { caster, conditions } = work;
  const reached = reachedBy(work);
  const targets = reached.filter((uuid) => uuid !== caster.uuid);
  const resisted = triggeredBy(conditions, "failedSave");
  const isRolled = targets.length > 0 && (dazzles || resisted.length > 0);
  const terms = { attribute: "iq", targets, ...(resisted.length > 0 && { conditions: resisted }) };
  // Nobody resists their own spell.
  const own = reached.includes(caster.uuid) ? conditions : triggeredBy(conditions, "user");
  return [
    ...(isRolled ? [automaticRequest("awakening.dazzle", caster, terms)] : []),
    ...targets.flatMap((uuid) => conditionRequests({ uuid }, triggeredBy(conditions, "targets"))),
    ...conditionRequests(caster, own),
  ];
}
