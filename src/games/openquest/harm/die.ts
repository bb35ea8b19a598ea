import { defineDeath, endConditionsEverywhere } from "../../../engine";
import { asCharacter, hpOf, knowsSpells, mpOf } from "../characters";
import { runningOn } from "../conditions/running";
import { concentrationOf } from "../conditions/slow-casting";

export const die = defineDeath({
  id: "openquest.die",
  actor: asCharacter,
  // Wounds leave them with no Hit Points, and overspending with no Magic Points.
  isDying: (_world, actor) => hpOf(actor).value <= 0 || (knowsSpells(actor) && mpOf(actor) <= 0),
  aftermath(world, actor) {
    const ended = [...concentrationOf(actor), ...runningOn(actor, "swoon").map(({ id }) => id)];
    return endConditionsEverywhere(world, ({ id }) => ended.includes(id));
  },
});
