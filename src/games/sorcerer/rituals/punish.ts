import { adjust, type Change } from "../../../engine";
import { asDemon, type Character, type Demon } from "../characters";
import { isDemonOf } from "../demons/bonds";
import { part, scorePart } from "../pools/side";
import { diceChoice, type Roller } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { humanityOrPower } from "../scores";
import { houseValues } from "../setting/page";
import { refuse } from "../strings";
import { checkRitual, demonPicked, RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Text, "Sorcery": Will against Stamina takes a demon's Power away. Its master needs no roll. */
export const punish = defineRoll({
  ...RITUAL,
  kind: "punish",
  choices: {
    ...ritualChoices,
    trueName: trueNameChoice,
    /** The Power to take with no roll. */
    freely: diceChoice({
      when: (choosing: Roller) => isDemonOf(choosing.world.find(demonPicked(choosing)), choosing.actor),
    }),
  },
  pool: ({ world, actor, choices }) => ({
    base: [scorePart(world, actor, "will")],
    extras: [part("trueName", choices.trueName)],
  }),
  opposedBy: ["stamina"],
  check(rolling) {
    checkRitual(rolling);
    if (rolling.choices.freely > 0 && !isDemonOf(rolling.target, rolling.actor)) refuse("notTheirs");
  },
  skipsDice: ({ actor, target, choices }) => (choices.freely > 0 && isDemonOf(target, actor) ? "freely" : undefined),
  withoutDice: ({ actor, target, choices }) => ({
    changes: stripPower(actor, asDemon(target), choices.freely),
    values: { count: choices.freely },
    deed: "cast",
  }),
  stakes({ world, actor, target, victories }) {
    if (victories < 0 || !target) return {};
    return { changes: stripPower(actor, asDemon(target), victories * houseValues(world).punish), deed: "cast" };
  },
});

/** Our ruling: Punishing your own demon adds a rebellion die. */
function stripPower(actor: Character, demon: Demon, power: number): Change[] {
  return [
    adjust(demon, "system.punished", Math.min(power, humanityOrPower(demon))),
    adjust(demon, "system.rebellion", demon.system.master === actor.uuid ? 1 : 0),
  ];
}
