import { defineDicelessAction } from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords, refuse } from "../strings";
import { endGrapple, isInGrapple, sideOf } from "./grapples";

/** Text, "Fighting Abilities": the grappler can stop with no roll. */
export const release = defineDicelessAction({
  id: "awakening.release",
  passive: true,
  actor: asCharacter,
  plan({ world, actor }) {
    if (!isInGrapple(actor)) refuse("noGrapple");
    if (sideOf(world, actor) === "held") refuse("held");
    return { changes: endGrapple(world, actor) };
  },
  cardContent: () => actionWords("release"),
});
