import * as v from "valibot";
import { dataChoice, deathOf, defineDicelessAction, isDead, type Offer } from "../../../engine";
import { asCharacter, isNeonate } from "../characters";
import { fateOf } from "../harm/rules";
import { vitalsBasis, vitalsOf } from "../harm/vitals";
import { hasStoryEnded } from "../story/ending";
import { localize, localizeShared } from "../strings";
import { disengage } from "./grapples";

function gameEndOffer(): Offer {
  return { label: localize("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null };
}

/** Text, "Nerve": the Neonate's death ends the game. */
export const die = defineDicelessAction({
  id: "awakening.die",
  gmOnly: true,
  actor: asCharacter,
  /** The victim's count when the blow landed. A wound that has been healed stays so, whatever fells them later. */
  choices: { falls: dataChoice(v.optional(v.number())) },

  lapses({ actor, choices: { falls = Infinity } }) {
    if (isDead(actor)) return localizeShared("lapses.dead");
    const hasRecovered = fateOf(vitalsOf(actor)) !== "dying" || actor.system.falls > falls;
    return hasRecovered ? localizeShared("lapses.recovered") : undefined;
  },

  plan: ({ world, actor }) => ({
    changes: [...deathOf(world, actor), ...disengage(world, actor)],
    builtOn: fateOf(vitalsOf(actor)) === "dying" ? [vitalsBasis(actor)] : [],
  }),

  cardContent({ world, actor: { uuid } }) {
    const dead = world.find(uuid);
    return {
      title: localize("actions.die.name"),
      result: { text: localize("actions.die.result"), tone: "bad" },
      offers: isNeonate(dead) && isDead(dead) && !hasStoryEnded(world) ? [gameEndOffer()] : [],
    };
  },
});
