import {
  activeCombatant,
  type ActorDoc,
  type Alarm,
  canAct,
  type ClockRules,
  hasRunOut,
  isDead,
  timeLeft,
  type World,
} from "../../../engine";
import { castingDue } from "../casting/finish";
import { asCharacter, type Character, findCharacter } from "../characters";
import { runningOn, type RunningSpell } from "../conditions/running";
import { castingOf } from "../conditions/slow-casting";
import { ROUND } from "../durations";
import { rechargeDue } from "../points/charge";
import { fadeSurplus } from "../points/surplus";
import { leads } from "../spells/plan";

// What comes due as time passes.
/** Text, "Spell List and Casting Magic": in a fight, each Affliction offers its test once a round. */
export function afflictionTestsDue(world: World, actor: Character): RunningSpell[] {
  const afflictions = runningOn(actor, "affliction").filter((spell) => timeLeft(world, spell) > 0);
  const isUntested = actor.system.afflictionTestedAt !== String(world.time);
  return afflictions.length > 0 && isUntested && !isDead(actor) && activeCombatant(world, actor) ? afflictions : [];
}

/** Whether its time will be up `ahead` seconds from now, or whoever kept it up has fallen or gone with no card to say so. */
export function isOver(world: World, bearer: Character, spell: RunningSpell, ahead = 0): boolean {
  if (spell.terms.kind === "ended") return true;
  if (!spell.until.sourceFalls) return hasRunOut(world, bearer, spell, ahead);
  const caster = findCharacter(world, spell.source);
  return !caster || !canAct(world, caster);
}

function lapseAlarms(world: World, bearer: ActorDoc): Alarm[] {
  const actor = asCharacter(bearer);
  const timers = runningOn(actor).map((spell) => ({ id: spell.id, isDue: isOver(world, actor, spell) }));
  // These have no condition to run out, so the moment itself is their timer.
  const hasMoreDue = afflictionTestsDue(world, actor).length > 0 || fadeSurplus(world, actor).points > 0;
  if (hasMoreDue) timers.push({ id: `at ${world.time}`, isDue: true });
  return [{ timers, call: (over) => ({ action: "openquest.lapse", choices: { over }, mode: "public" }) }];
}

function castingAlarms(world: World, bearer: ActorDoc): Alarm[] {
  const actor = asCharacter(bearer);
  const casting = castingOf(actor);
  if (!casting) return [];
  // Whoever leads it ends it for all, unless they have died or gone with no card to say so.
  const leader = leads(actor, casting.terms.plan) ? actor : findCharacter(world, casting.source);
  if (!leader || isDead(leader)) {
    const timers = [{ id: casting.id, isDue: true }];
    return [{ timers, call: () => ({ action: "openquest.end", choices: {}, mode: "public" }) }];
  }
  const timer = castingDue(world, actor);
  return timer ? [{ timers: [timer], call: () => ({ action: "openquest.finish", choices: {}, mode: "public" }) }] : [];
}

function rechargeAlarms(world: World, bearer: ActorDoc): Alarm[] {
  if (rechargeDue(world, asCharacter(bearer)).lines.length === 0) return [];
  const timers = [{ id: `recharge at ${world.time}`, isDue: true }];
  return [{ timers, call: () => ({ action: "openquest.recharge", choices: {}, mode: "gm" }) }];
}

/**
 * Lapses come first, so that a spell which lands now is not ended with the last. A spell's card is public unless the
 * spell is secret, whatever the GM happens to have chosen under the chat box.
 */
export const clock: ClockRules = { secondsPerRound: ROUND, alarms: [lapseAlarms, castingAlarms, rechargeAlarms] };
