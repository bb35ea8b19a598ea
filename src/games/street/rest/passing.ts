// What downtime does to conditions.
import {
  type ActorDoc,
  type Change,
  changedScores,
  conditionsOn,
  formatList,
  GENERAL,
  type GeneralCondition,
  passTimeFor,
  type Row,
  secondsIn,
  storedNumber,
  type World,
} from "../../../engine";
import { type Character, HP } from "../characters";
import { recovery } from "../harm/rules";

/** Our ruling: downtime counts as a day. */
export function passDowntime(world: World, actor: ActorDoc): Change[] {
  return passTimeFor(world, actor, secondsIn("days", 1), { newScene: true, rest: true });
}

function endedBy(world: World, actor: ActorDoc): GeneralCondition[] {
  const ids = passDowntime(world, actor).flatMap((change) => (change.kind === "condition" ? change.condition.id : []));
  return conditionsOn(actor, GENERAL).filter(({ id }) => ids.includes(id));
}

/** The names of the conditions that it will end, as a row with this label. */
export function endingRows(world: World, actor: ActorDoc, label: string): Row[] {
  const names = endedBy(world, actor).map(({ name }) => name);
  return names.length > 0 ? [{ label, text: formatList(names) }] : [];
}

/** A maximum as it will be once those have ended, since that is what downtime restores. */
export function maxAfterDowntime(world: World, actor: Character, pool: "hp" | "mana"): number {
  const path = `system.${pool}.max` as const;
  const changes = endedBy(world, actor).flatMap(({ terms }) => terms.changes ?? []);
  const lifted = changes.reduce((sum, change) => sum + (change.path === path ? change.by : 0), 0);
  const changed = changedScores(actor).get(path) ?? storedNumber(actor, path);
  // Conditions stop at 0, and Active Effects add to what they leave.
  return Math.max(0, actor.system[pool].max - Math.max(0, changed) + Math.max(0, changed - lifted));
}

/** What Hit Protection will be. With no `rolled`, it is all restored. */
export function hpAfterDowntime(world: World, actor: Character, rolled = Infinity): number {
  const [value, max] = [storedNumber(actor, HP), maxAfterDowntime(world, actor, "hp")];
  // What a condition lent goes with it.
  const lent = Math.max(0, Math.min(value, actor.system.hp.max) - max);
  return value + recovery({ value, max }, rolled) - lent;
}
