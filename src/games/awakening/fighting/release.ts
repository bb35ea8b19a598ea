import { defineDicelessAction } from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords } from "../strings";
import { endGrapple } from "./grapples";

/** Text, "Fighting Abilities": a Grapple can be given up with no roll. */
export const release = defineDicelessAction({
  id: "awakening.release",
  actor: asCharacter,
  plan: ({ world, actor }) => ({ changes: endGrapple(world, actor) }),
  cardContent: () => actionWords("release"),
});
