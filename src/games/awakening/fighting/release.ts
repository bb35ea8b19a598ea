import {
  type ActorDoc,
  type Alarm,
  canAct,
  conditionsOn,
  defineDicelessAction,
  findActor,
  isDead,
  type World,
} from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords, refuse } from "../strings";
import { endGrapple, GRAPPLE, isInGrapple, sideOf } from "./grapples";

/** Text, "Fighting Abilities": the grappler can stop with no roll. */
export const release = defineDicelessAction({
  id: "awakening.release",
  passive: true,
  actor: asCharacter,
  plan({ world, actor }) {
    if (!isInGrapple(actor)) refuse("noGrapple");
    if (sideOf(world, actor) === "held") refuse("held");
    return { changes: endGrapple(world, actor) };
  },
  cardContent: () => actionWords("release"),
});

/** Either side may have fallen, or been deleted, with no card to say so. */
export function grappleAlarms(world: World, actor: ActorDoc): Alarm[] {
  return conditionsOn(actor, GRAPPLE).map(({ id, source, terms }) => {
    const other = findActor(world, source);
    const isDue = !other || (terms.side === "holder" && (!canAct(world, actor) || isDead(other)));
    return { timers: [{ id, isDue }], call: () => ({ action: release.id, choices: {}, mode: "public" }) };
  });
}
