import * as v from "valibot";
import {
  adjust,
  basis,
  dataChoice,
  defineAction,
  defineConsequence,
  skipTime,
  timeLeft,
  type World,
} from "../../../engine";
import { asCharacter, type Character, MP, PERMANENT_MP } from "../characters";
import { interrupt } from "../conditions/endings";
import { endingLines, endSpells, isTimed, runningOn, type RunningSpell } from "../conditions/running";
import { concentrationOf } from "../conditions/slow-casting";
import { DAY, ROUND } from "../durations";
import { rechargeItems } from "../points/charge";
import { fadeSurplus } from "../points/surplus";
import { localize } from "../strings";

const ageByOneDay = defineConsequence((world, actor: Character) => {
  const [held, lasting] = [concentrationOf(actor), runningOn(actor).filter((spell) => outlastsDay(world, spell))];
  return {
    changes: [
      ...fadeSurplus(world, actor, DAY).changes,
      ...interrupt(world, actor),
      ...endSpells(
        world,
        actor,
        endingToday(world, actor).filter(({ id }) => !held.includes(id)),
      ),
      ...lasting.map((spell) => skipTime(actor, spell, DAY)),
      ...rechargeItems(world, [actor], DAY).changes,
    ],
  };
});

/** Magic Points come back, items recharge, and everything that lasts is a day older. */
export const renew = defineAction({
  id: "openquest.renew",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { amount: dataChoice(v.number()) },
  facts: { lines: v.optional(v.array(v.string()), []) },
  verdicts: "number",

  snapshot: ({ world, actor, choices }) => ({
    facts: { lines: endingLines(world, endingToday(world, actor)) },
    // How many points come back hangs on the maximum.
    builtOn: choices.amount > 0 ? [basis(actor, PERMANENT_MP)] : [],
  }),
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
