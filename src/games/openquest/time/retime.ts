import * as v from "valibot";
import {
  type Condition,
  conditionsOn,
  defineDicelessAction,
  isPartOf,
  oneOfChoice,
  referenceChoice,
  required,
  resetTimer,
  skipTime,
  timeLeft,
  wholeChoice,
  type World,
} from "../../../engine";
import { allCharacters, asCharacter, type Character } from "../characters";
import { findRunning, isSecret, isTimed, spellName } from "../conditions/running";
import { castingOf, castingsOf, castsInSecret } from "../conditions/slow-casting";
import { formatDuration, HOURGLASS_ICON, SECONDS_IN, UNITS } from "../durations";
import { castersOf, leads } from "../spells/plan";
import { localize, refuse } from "../strings";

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
      changes: [
        ...bearers.map((bearer) => skipTime(bearer, timed, skipped)),
        resetTimer(actor, id),
        ...sharersOf(world, actor, id).flatMap((bearer) =>
          conditionsOn(bearer)
            .filter(isPartOf(id))
            .flatMap((part) => [
              skipTime(bearer, part, timeLeft(world, part) - left * SECONDS_IN[unit]),
              resetTimer(bearer, part.id),
            ]),
        ),
      ],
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

/** Those whose conditions may hang on this one's spell. Anyone who is under it too has a time of their own. */
function sharersOf(world: World, actor: Character, id: string): Character[] {
  return [actor, ...allCharacters(world).filter((other) => !findRunning(other, id))];
}
