import {
  type ActorDoc,
  type Alarm,
  conditionsOn,
  defineDicelessAction,
  endConditions,
  hasLostSource,
  referenceChoice,
  type World,
} from "../../../engine";
import { asCharacter } from "../characters";
import { HOLD } from "../holds";
import { refuseShared } from "../strings";

/** Ends one Hold: the one with this id, or else the latest. */
export const breakHold = defineDicelessAction({
  id: "sorcerer.breakHold",
  passive: true,
  actor: asCharacter,
  choices: { hold: referenceChoice() },
  plan({ world, actor, choices: { hold } }) {
    const { id, secret } =
      conditionsOn(actor, HOLD).findLast((each) => !hold || each.id === hold) ?? refuseShared("conditions.gone");
    return { changes: endConditions(world, actor, (each) => each.id === id), secret };
  },
});

/** Whoever made a Hold may have fallen, or been deleted, with no card to say so. */
export function holdAlarms(world: World, actor: ActorDoc): Alarm[] {
  return conditionsOn(actor, HOLD).map((hold) => ({
    timers: [{ id: hold.id, isDue: hasLostSource(world, hold) }],
    call: () => ({ action: breakHold.id, choices: { hold: hold.id }, mode: "public" }),
  }));
}
