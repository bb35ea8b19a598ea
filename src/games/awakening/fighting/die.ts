import { defineDeath, type Offer } from "../../../engine";
import { asCharacter, isNeonate } from "../characters";
import { localize } from "../strings";
import { endGrapple } from "./grapples";

function gameEndOffer(): Offer {
  return { label: localize("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null };
}

/** Text, "Nerve": the Neonate's death ends the game. */
export const die = defineDeath({
  id: "awakening.die",
  actor: asCharacter,
  aftermath: endGrapple,
  offers: (actor) => (isNeonate(actor) ? [gameEndOffer()] : []),
});
