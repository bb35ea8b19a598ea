import type { World } from "../../engine";
import { type Character, isDemon, numberOf } from "./characters";
import { MAX_HOLDS } from "./holds";
import { localize } from "./strings";
import { isHelpless } from "./wounds";

/** Why someone who is alive can't act, as anyone who looks at them can tell. */
export function whyUnable(world: World, actor: Character): string | undefined {
  if (isDemon(actor) && actor.system.presence !== "present") return localize(`unable.${actor.system.presence}`);
  if (isHelpless(world, actor)) return localize("severities.helpless");
  return numberOf(actor, "held") >= MAX_HOLDS ? localize("unable.held") : undefined;
}
