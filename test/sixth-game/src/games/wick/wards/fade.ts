import {
  type ActorDoc,
  type Alarm,
  conditionsOn,
  defineDicelessAction,
  endConditions,
  expiryTimers,
  hasRunOut,
  type World,
} from "../../../engine";
import { refuse } from "../strings";
import { asWitch } from "../witches";
import { WARD } from "./wards";

/** Ends the wards whose time is up. */
export const fade = defineDicelessAction({
  id: "wick.fade",
  passive: true,
  actor: asWitch,
  plan({ world, actor }) {
    const changes = endConditions(world, actor, (each) => each.kind === WARD.kind && hasRunOut(world, actor, each));
    return changes.length > 0 ? { changes } : refuse("nothingFades");
  },
});

/** Has the clock run `fade` as each ward runs out. */
export function fadeAlarms(world: World, actor: ActorDoc): Alarm[] {
  const timers = expiryTimers(world, actor, conditionsOn(actor, WARD));
  return [{ timers, call: () => ({ action: fade.id, choices: {}, mode: "public" }) }];
}
