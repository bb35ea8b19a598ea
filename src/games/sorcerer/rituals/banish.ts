import { request } from "../../../engine";
import { asDemon, isPresent, numberOf } from "../characters";
import { sendBeyond } from "../demons/bonds";
import { tellMaster } from "../demons/lose-demon";
import { graceChoices, humanityParts } from "../humanity/rules";
import { part, scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { humanityOrPower } from "../scores";
import { passOver } from "../turns/order";
import {
  checkRitual,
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
  choices: { ...ritualChoices, trueName: trueNameChoice, helpers: helpersChoice, ...graceChoices },
  check(rolling) {
    checkRitual(rolling);
    checkNotImmanent(rolling);
  },
  pool: (rolling) => ({
    base: [scorePart(rolling.world, rolling.actor, "will"), ...humanityParts(rolling)],
    extras: [part("trueName", rolling.choices.trueName), helpersPart(rolling)],
  }),
  opposedBy: ["power", "will"],
  stakes({ world, actor, target, victories }) {
    if (victories < 0 || !target) return {};
    if (!isPresent(target)) return { line: "absent" };
    const demon = asDemon(target);
    const isGreater = numberOf(target, "power") > humanityOrPower(actor);
    return {
      deed: "won",
      changes: [...sendBeyond(world, demon), ...passOver(world, target)],
      requests: [
        ...(demon.system.master === actor.uuid ? [] : tellMaster(world, demon, "lost")),
        ...(isGreater ? [request("sorcerer.gain", actor, { targets: [demon.uuid] })] : []),
      ],
    };
  },
});
