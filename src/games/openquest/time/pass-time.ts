import {
  type ActionRequest,
  automaticRequest,
  type Change,
  type Condition,
  conditionsOn,
  defineDicelessAction,
  hasRunOut,
  nobody,
  skipTime,
  wholeChoice,
  type World,
} from "../../../engine";
import { finishesInSecret } from "../casting/finish";
import { allCharacters, type Character } from "../characters";
import { isHelpless } from "../conditions/helpless";
import { endingLines, isSecret, isTimed, runningOn } from "../conditions/running";
import { castingsOf } from "../conditions/slow-casting";
import { formatDuration, HOUR, HOURGLASS_ICON, MINUTE } from "../durations";
import { fadeSurplus } from "../points/surplus";
import { localize, refuse } from "../strings";

/** It ages every timer and leaves the world's clock alone, so that it can be undone. */
export const passTime = defineDicelessAction({
  id: "openquest.passTime",
  gmOnly: true,
  actor: nobody,
  choices: { hours: wholeChoice({ default: 1 }), minutes: wholeChoice() },

  plan({ world, choices }) {
    const seconds = secondsIn(choices) || refuse("noTime");
    const aged = allCharacters(world).map((actor) => ({ name: actor.name, ...ageCharacter(world, actor, seconds) }));
    const rows = aged.flatMap(({ name, lines }) => (lines.length > 0 ? { label: name, text: lines.join(" ") } : []));
    return {
      preview: { rows, notes: [localize("actions.passTime.note")] },
      changes: aged.flatMap(({ changes }) => changes),
      // Lapses come first, so that a spell which lands now is not ended with the last.
      requests: [...aged.flatMap(({ lapses }) => lapses), ...aged.flatMap(({ finishes }) => finishes)],
    };
  },

  cardContent: ({ choices }) => ({
    title: localize("actions.lapse.name"),
    img: HOURGLASS_ICON,
    tags: [formatDuration(secondsIn(choices))],
  }),
});

function secondsIn({ hours, minutes }: { hours: number; minutes: number }): number {
  return hours * HOUR + minutes * MINUTE;
}

interface Ageing {
  changes: Change[];
  lapses: ActionRequest[];
  finishes: ActionRequest[];
  /** What the dialog says will happen. */
  lines: string[];
}

function ageCharacter(world: World, actor: Character, seconds: number): Ageing {
  const runsOut = (condition: Condition<unknown>): boolean => hasRunOut(world, actor, condition, seconds);
  const over = runningOn(actor).filter(runsOut);
  const ready = isHelpless(actor) ? [] : castingsOf(actor).filter(runsOut);
  const fading = fadeSurplus(world, actor, seconds);
  const skips = conditionsOn(actor)
    .filter(isTimed)
    .map((condition) => skipTime(actor, condition, seconds));
  const secret = over.some((spell) => isSecret(world, spell));

  return {
    changes: [...skips, ...fading.changes],
    lapses:
      over.length > 0
        ? [automaticRequest("openquest.lapse", actor, { over: over.map(({ id }) => id) }, { secret })]
        : [],
    finishes: ready.map((casting) =>
      automaticRequest("openquest.finish", actor, {}, { secret: finishesInSecret(world, actor, casting) }),
    ),
    lines: [
      ...endingLines(world, over),
      ...ready.map(({ name }) => localize("actions.passTime.finishes", { name })),
      ...fading.lines,
    ],
  };
}
