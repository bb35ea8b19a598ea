import { defineDeath } from "../../../engine";
import { asCharacter } from "../characters";
import { letGo } from "../conditions/endings";
import { endSpells, isDying, runningOn } from "../conditions/running";

export const die = defineDeath({
  id: "openquest.die",
  actor: asCharacter,
  isDying: (_world, actor) => isDying(actor),
  aftermath: (world, actor) => [...letGo(world, actor), ...endSpells(world, actor, runningOn(actor, "swoon"))],
});
