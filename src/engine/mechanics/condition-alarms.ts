// What the clock watches of conditions, in every game.
import { conditionsOn } from "../conditions/conditions";
import { isSpellOver } from "../conditions/durations";
import { GENERAL, type GeneralCondition } from "../conditions/general";
import { END_CONDITIONS } from "../conditions/pending";
import { saveToEnd } from "../conditions/stakes";
import { hasRunOut } from "../conditions/time";
import { activeCombatant } from "../fights/fights";
import { rulesOfType } from "../games/registry";
import type { Alarm } from "../games/rules";
import { hasLostSource } from "../mechanics/acting";
import type { ActorDoc } from "../world/documents";
import { isDead } from "../world/statuses";
import type { World } from "../world/world";

/** The end of any general one that has run out, and in each later round of a fight the saves that could end the rest. */
export function generalAlarms(world: World, bearer: ActorDoc): Alarm[] {
  const all = conditionsOn(bearer, GENERAL);
  // A secret one must not make a card private that the table should see.
  const groups = [all.filter(({ secret }) => !secret), all.filter(({ secret }) => secret)];
  return groups.filter(({ length }) => length > 0).map((group) => alarmFor(world, bearer, group));
}

function alarmFor(world: World, bearer: ActorDoc, conditions: GeneralCondition[]): Alarm {
  const fight = isDead(bearer) ? undefined : activeCombatant(world, bearer)?.parent;
  const saveTimer = ({ id }: GeneralCondition): string => `${id} ${fight?.id} ${fight?.round}`;
  const over = conditions.filter((condition) => isOver(world, bearer, condition));
  const beganThisRound = ({ until }: GeneralCondition): boolean =>
    until.fight?.uuid === fight?.uuid && Number(until.fight?.round) >= Number(fight?.round);
  const tested = conditions.filter(
    (each) => fight && !over.includes(each) && !beganThisRound(each) && saveToEnd(bearer, each),
  );
  return {
    timers: [
      ...conditions.map((each) => ({ id: each.id, isDue: over.includes(each) })),
      ...tested.map((each) => ({ id: saveTimer(each), isDue: true })),
    ],
    call: (due) => ({
      action: END_CONDITIONS,
      choices: {
        ended: over.flatMap(({ id }) => (due.includes(id) ? id : [])),
        tested: tested.flatMap((each) => (due.includes(saveTimer(each)) ? each.id : [])),
      },
      mode: "public",
    }),
  };
}

/** A source may have fallen, or been deleted, with no card to say so. */
function isOver(world: World, bearer: ActorDoc, condition: GeneralCondition): boolean {
  if (hasRunOut(world, bearer, condition) || isSpellOver(world, bearer, condition.terms.partOf)) return true;
  return hasLostSource(world, condition);
}

/** The end of each of a game's own conditions that has lost its source, on a card of its own. */
export function lostSourceAlarms(world: World, bearer: ActorDoc): Alarm[] {
  return (rulesOfType(bearer.type)?.conditions ?? []).flatMap((kind) =>
    conditionsOn(bearer, kind).flatMap((condition): Alarm[] => {
      const end = kind.endWithoutSource?.(condition);
      if (!end) return [];
      const isDue = kind.hasLostSource?.(world, condition, bearer) ?? hasLostSource(world, condition);
      return [{ timers: [{ id: condition.id, isDue }], call: () => ({ ...end, mode: "public" }) }];
    }),
  );
}
