import { defineDicelessAction } from "../../../engine";
import { asCharacter } from "../characters";
import { digOut } from "./burial";

/** Frees someone who is engulfed, with no roll: others have dug them out, or the scene is over. */
export const unearth = defineDicelessAction({
  id: "ancient.unearth",
  passive: true,
  actor: asCharacter,
  plan: ({ world, actor }) => ({ changes: digOut(world, actor) }),
});
