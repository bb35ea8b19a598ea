import { defineDeath, type Offer } from "../../../engine";
import { asCharacter, isNeonate } from "../characters";
import { fateOf } from "../harm/rules";
import { vitalsOf } from "../harm/vitals";
import { hasStoryEnded } from "../story/ending";
import { localize } from "../strings";
import { disengage } from "./grapples";

function gameEndOffer(): Offer {
  return { label: localize("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null };
}

/** Text, "Nerve": the Neonate's death ends the game. */
export const die = defineDeath({
  id: "awakening.die",
  actor: asCharacter,
  isDying: (_world, actor) => fateOf(vitalsOf(actor)) === "dying",
  aftermath: disengage,
  offers: (actor, world) => (isNeonate(actor) && !hasStoryEnded(world) ? [gameEndOffer()] : []),
});
