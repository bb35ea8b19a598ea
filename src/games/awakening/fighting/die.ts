import { defineDeath, type Offer } from "../../../engine";
import { asCharacter, type Character, isNeonate } from "../characters";
import { fateOf } from "../harm/rules";
import { vitalsBasis, vitalsOf } from "../harm/vitals";
import { hasStoryEnded } from "../story/ending";
import { localize } from "../strings";
import { disengage } from "./grapples";

function gameEndOffer(): Offer {
  return { label: localize("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null };
}

function isDying(actor: Character): boolean {
  return fateOf(vitalsOf(actor)) === "dying";
}

/** Text, "Nerve": the Neonate's death ends the game. */
export const die = defineDeath({
  id: "awakening.die",
  actor: asCharacter,
  isDying: (_world, actor) => isDying(actor),
  builtOn: (actor) => (isDying(actor) ? [vitalsBasis(actor)] : []),
  aftermath: disengage,
  offers: (dead, world) => (isNeonate(dead) && !hasStoryEnded(world) ? [gameEndOffer()] : []),
});
