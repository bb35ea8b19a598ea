import { request } from "../../../engine";
import { asDemon, numberOf } from "../characters";
import { sendBeyond } from "../demons/bonds";
import { part, scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { humanityOrPower } from "../scores";
import {
  checkIsSorcerer,
  checkNotImmanent,
  helpersChoice,
  helpersPart,
  RITUAL,
  ritualChoices,
  trueNameChoice,
} from "./ritual";

/** Text, "Sorcery": Will and Humanity against Power and Will. Banishing more Power than one has Humanity may give some. */
export const banish = defineRoll({
  ...RITUAL,
  kind: "banish",
  choices: { ...ritualChoices, trueName: trueNameChoice, helpers: helpersChoice },
  check(rolling) {
    checkIsSorcerer(rolling);
    checkNotImmanent(rolling);
  },
  pool: (rolling) => ({
    base: [scorePart(rolling.world, rolling.actor, "will"), scorePart(rolling.world, rolling.actor, "humanity")],
    extras: [part("trueName", rolling.choices.trueName), helpersPart(rolling)],
  }),
  opposedBy: ["power", "will"],
  stakes({ actor, target, victories }) {
    if (victories < 0 || !target) return {};
    const isGreater = numberOf(target, "power") > humanityOrPower(actor);
    return {
      changes: sendBeyond(asDemon(target)),
      requests: isGreater ? [request("sorcerer.gain", actor, { targets: [target.uuid] })] : [],
    };
  },
});
