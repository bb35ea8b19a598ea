import * as v from "valibot";
import {
  type Condition,
  defineDicelessAction,
  oneOfChoice,
  referenceChoice,
  required,
  resetTimer,
  skipTime,
  timeLeft,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { findRunning, isSecret, isTimed, spellName } from "../conditions/running";
import { castingOf, castingsOf, castsInSecret } from "../conditions/slow-casting";
import { DAY, formatDuration, HOUR, HOURGLASS_ICON, MINUTE, ROUND } from "../durations";
import { castersOf, leads } from "../spells/plan";
import { localize, refuse } from "../strings";

const UNITS = ["rounds", "minutes", "hours", "days"] as const;
const SECONDS_IN = { rounds: ROUND, minutes: MINUTE, hours: HOUR, days: DAY };

/** Sets how long a spell or a casting has left. */
export const retime = defineDicelessAction({
  id: "openquest.retime",
  passive: true,
  actor: asCharacter,
  choices: {
    id: required(referenceChoice()),
    left: wholeChoice({ min: 1 }),
    unit: oneOfChoice(UNITS, { labels: "units" }),
  },
  facts: { name: v.string() },

  /** The time that it has now, in the largest unit of which that is at least two. */
  suggest({ world, actor, choices }) {
    if ("left" in choices) return {};
    const seconds = timeLeft(world, findTimed(world, actor, String(choices.id)));
    const unit = UNITS.findLast((each) => seconds >= 2 * SECONDS_IN[each]) ?? "rounds";
    return { unit, left: Math.max(1, Math.round(seconds / SECONDS_IN[unit])) };
  },

  plan({ world, actor, choices: { id, left, unit } }) {
    const timed = findTimed(world, actor, id);
    const casting = castingsOf(actor).find((each) => each.id === id);
    if (casting && !leads(actor, casting.terms.plan)) refuse("notLeading");
    const bearers = casting ? castersOf(world, actor, casting.terms.plan) : [actor];
    const skipped = timeLeft(world, timed) - left * SECONDS_IN[unit];
    return {
      facts: { name: timed.name },
      secret: timed.secret,
      preview: { heading: { text: timed.name, img: HOURGLASS_ICON } },
      changes: [...bearers.map((bearer) => skipTime(bearer, timed, skipped)), resetTimer(actor, id)],
    };
  },

  cardContent: ({ choices: { left, unit }, facts }) => ({
    title: facts.name,
    img: HOURGLASS_ICON,
    tags: [localize("time.left", { time: formatDuration(left * SECONDS_IN[unit]) })],
  }),
});

/** The casting or timed spell with this id, with the name and the secrecy that its card should have. */
function findTimed(world: World, actor: Character, id: string): Condition<unknown> {
  const casting = castingOf(actor);
  if (casting?.id === id) return { ...casting, secret: castsInSecret(world, actor, casting) };
  const spell = findRunning(actor, id);
  if (!spell || !isTimed(spell)) refuse("notCasting");
  return { ...spell, name: spellName(world, spell), secret: isSecret(world, spell) };
}
