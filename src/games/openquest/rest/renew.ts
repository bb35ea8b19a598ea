import * as v from "valibot";
import {
  adjust,
  type Change,
  dataChoice,
  defineAction,
  defineConsequence,
  itemsOf,
  skipTime,
  timeLeft,
  type World,
} from "../../../engine";
import { asCharacter, type Character, CHARGE, MP, type Talisman } from "../characters";
import { endingLines, endSpells, isTimed, runningOn, type RunningSpell } from "../conditions/running";
import { interrupt } from "../conditions/slow-casting";
import { DAY, ROUND } from "../durations";
import { recovery } from "../points/rules";
import { fadeSurplus } from "../points/surplus";
import { localize } from "../strings";

const ageByOneDay = defineConsequence((world, actor: Character) => {
  const lasting = runningOn(actor).filter((spell) => outlastsDay(world, spell));
  return {
    changes: [
      ...fadeSurplus(world, actor, DAY).changes,
      ...interrupt(world, actor),
      ...endSpells(world, actor, endingToday(world, actor)),
      ...lasting.map((spell) => skipTime(actor, spell, DAY)),
      ...itemsOf(actor, "openquestTalisman").map(rechargeOf),
    ],
  };
});

/** Magic Points come back, items recharge, and everything that lasts is a day older. */
export const renew = defineAction({
  id: "openquest.renew",
  followUp: true,
  actor: asCharacter,
  choices: { amount: dataChoice(v.number()) },
  facts: { lines: v.optional(v.array(v.string()), []) },
  verdicts: "number",

  snapshot: ({ world, actor }) => ({ facts: { lines: endingLines(world, endingToday(world, actor)) } }),
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, verdict }) => ({ changes: [adjust(actor, MP, verdict), ageByOneDay(actor)] }),
  cardContent: ({ facts: { lines } }) => ({ title: localize("actions.renew.name"), lines }),
});

/** A day's spell that landed in a fight has a round to spare, which doesn't carry it over. */
function outlastsDay(world: World, spell: RunningSpell): boolean {
  return isTimed(spell) && timeLeft(world, spell) > DAY + ROUND;
}

function endingToday(world: World, actor: Character): RunningSpell[] {
  return runningOn(actor).filter((spell) => !outlastsDay(world, spell));
}

/** Text, "Magic Item Creation": the permanent points that went into an item are its Healing Rate. */
function rechargeOf(talisman: Talisman): Change {
  return adjust(talisman, CHARGE, recovery(talisman.system.charge, talisman.system.recharge));
}
