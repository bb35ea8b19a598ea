import { defineDeath } from "../../../engine";
import { asCharacter, hpOf } from "../characters";
import { letGo } from "../conditions/endings";
import { endSpells, isDeathSwoon, runningOn } from "../conditions/running";

export const die = defineDeath({
  id: "openquest.die",
  actor: asCharacter,
  isDying: (_world, actor) => hpOf(actor).value <= 0 || runningOn(actor).some(isDeathSwoon),
  aftermath: (world, actor) => [...letGo(world, actor), ...endSpells(world, actor, runningOn(actor, "swoon"))],
});
