// What comes due as time passes.
import {
  activeCombatant,
  type ActorDoc,
  type Alarm,
  type ClockRules,
  expiryTimers,
  timeLeft,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { isHelpless } from "../conditions/helpless";
import { runningOn, type RunningSpell } from "../conditions/running";
import { castingOf } from "../conditions/slow-casting";
import { ROUND } from "../durations";
import { fadeSurplus } from "../points/surplus";

/** Text, "Spell List and Casting Magic": in a fight, each Affliction offers its test once a round. */
export function afflictionTestsDue(world: World, actor: Character): RunningSpell[] {
  const afflictions = runningOn(actor, "affliction").filter((spell) => timeLeft(world, spell) > 0);
  const isUntested = actor.system.afflictionTestedAt !== String(world.time);
  return afflictions.length > 0 && isUntested && activeCombatant(world, actor) ? afflictions : [];
}

function lapseAlarms(world: World, bearer: ActorDoc): Alarm[] {
  const actor = asCharacter(bearer);
  const timers = expiryTimers(world, actor, runningOn(actor));
  // These have no condition to run out, so the moment itself is their timer.
  const hasMoreDue = afflictionTestsDue(world, actor).length > 0 || fadeSurplus(world, actor).points > 0;
  if (hasMoreDue) timers.push({ id: `at ${world.time}`, isDue: true });
  return [{ timers, call: (over) => ({ action: "openquest.lapse", choices: { over }, mode: "public" }) }];
}

/** Our ruling: a casting doesn't go off by itself while its caster is helpless. */
function castingAlarms(world: World, bearer: ActorDoc): Alarm[] {
  const actor = asCharacter(bearer);
  const casting = castingOf(actor);
  if (!casting || isHelpless(actor)) return [];
  const timers = expiryTimers(world, actor, [casting]);
  return [{ timers, call: () => ({ action: "openquest.finish", choices: {}, mode: "public" }) }];
}

/**
 * Lapses come first, so that a spell which lands now is not ended with the last. Each card is public unless its
 * spell is secret, whatever the GM happens to have chosen under the chat box.
 */
export const clock: ClockRules = { secondsPerRound: ROUND, alarms: [lapseAlarms, castingAlarms] };
