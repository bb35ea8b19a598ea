import { defineDicelessAction, nobody, toggleChoice, wholeChoice } from "../../../engine";
import { allCharacters } from "../characters";
import { formatDuration, HOUR, HOURGLASS_ICON, MINUTE } from "../durations";
import { localize, refuse } from "../strings";
import { ageCharacters } from "./ageing";

/** It ages every timer and leaves the world's clock alone, so that it can be undone. */
export const passTime = defineDicelessAction({
  id: "openquest.passTime",
  gmOnly: true,
  actor: nobody,
  choices: { hours: wholeChoice({ default: 1 }), minutes: wholeChoice(), newScene: toggleChoice({ default: true }) },

  plan({ world, choices }) {
    const { rows, ...ageing } = ageCharacters(world, allCharacters(world), secondsIn(choices) || refuse("noTime"), {
      newScene: choices.newScene,
    });
    return { ...ageing, preview: { rows, notes: [localize("actions.passTime.note")] } };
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
