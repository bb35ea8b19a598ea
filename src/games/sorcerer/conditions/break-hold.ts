import { conditionsOn, defineDicelessAction, endConditions, referenceChoice } from "../../../engine";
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
