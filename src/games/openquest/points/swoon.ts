import { dice, total } from "../../../dice";
import { defineAction, defineConsequence, lapsesWithDeath } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { letGo } from "../conditions/endings";
import { isDeathSwoon, runningOn, startSpell } from "../conditions/running";
import { formatDuration, HOUR } from "../durations";
import { localize } from "../strings";

/** With no `hours`, they are down until someone ends it. */
export const passOut = defineConsequence((world, actor: Character, hours?: number) => {
  // A lesser swoon must not take its place.
  if (runningOn(actor).some(isDeathSwoon)) return {};
  const until = hours === undefined ? {} : { time: world.time + hours * HOUR };
  const swooning = startSpell(world, actor, { source: actor.uuid, until, terms: { kind: "swoon", against: [] } });
  return { changes: [...letGo(world, actor), ...swooning] };
});

/** Text, "Magic Point Loss, Recovery, and Death": a sorcerer who passes out is down for 1d6 hours. */
export const swoon = defineAction({
  id: "openquest.swoon",
  followUp: true,
  passive: true,
  actor: asCharacter,
  verdicts: "number",

  lapses: lapsesWithDeath,
  dice: () => ({ dice: dice(1, 6) }),
  judge: ({ faces }) => total(faces),
  resolve: ({ actor, verdict: hours }) => ({ changes: hours > 0 ? [passOut(actor, hours)] : [] }),

  cardContent: ({ verdict: hours }) => ({
    title: localize("actions.swoon.name"),
    result: { text: formatDuration(hours * HOUR), tone: "bad" },
  }),
});
