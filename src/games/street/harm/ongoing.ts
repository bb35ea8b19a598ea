// The damage that conditions deal in each of their bearer's turns.
import {
  activeCombatant,
  type ActorDoc,
  type Alarm,
  basis,
  canAct,
  conditionsOn,
  defineDicelessAction,
  GENERAL,
  hasHadTurn,
  isDead,
  request,
  type World,
} from "../../../engine";
import { asCharacter } from "../characters";

const ONGOING = "system.modifiers.ongoing";

/** Our ruling: the damage waits on a card, so that its victim has their turn to be rid of the cause. */
export const ongoing = defineDicelessAction({
  id: "street.ongoing",
  passive: true,
  actor: asCharacter,
  plan({ actor }) {
    const amount = actor.system.modifiers.ongoing;
    const causes = conditionsOn(actor, GENERAL).filter(({ terms }) =>
      terms.changes?.some(({ path }) => path === ONGOING),
    );
    return {
      scores: [basis(actor, ONGOING)],
      secret: causes.some(({ secret }) => secret),
      requests: amount > 0 ? [request("street.damage", actor, { amount, ongoing: true })] : [],
    };
  },
});

/** It is due in their turn or, since the tracker passes over those who can't act, once that has gone by. */
export function ongoingAlarms(world: World, actor: ActorDoc): Alarm[] {
  const combatant = activeCombatant(world, actor);
  if (!combatant || isDead(actor) || asCharacter(actor).system.modifiers.ongoing <= 0) return [];
  const fight = combatant.parent;
  if (fight.combatant !== combatant && (canAct(world, actor) || !hasHadTurn(combatant))) return [];
  return [
    {
      timers: [{ id: `ongoing ${fight.id} ${fight.round}`, isDue: true }],
      call: () => ({ action: ongoing.id, choices: {}, mode: "public" }),
    },
  ];
}
