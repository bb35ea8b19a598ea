// Version 0.1.0 left tokens without vision, names or bars.
import { type Data, type Stored, storedValue } from "../../engine";
import { usualToken } from "../games/token-defaults";
import { updatePaths } from "../world/documents";

/** What is still as Foundry made it, and what each of those settings becomes. */
function repairsTo(holder: Stored, prefix: string, type: string): Data {
  const read = (path: string): unknown => storedValue(holder, prefix + path);
  const { NONE } = CONST.TOKEN_DISPLAY_MODES;
  const isUntouched: Record<string, boolean> = {
    displayName: read("displayName") === NONE,
    displayBars: read("displayBars") === NONE,
    // Whoever set a range or a kind of vision, and left it off, meant it to be off.
    "sight.enabled": !read("sight.enabled") && read("sight.range") === 0 && read("sight.visionMode") === "basic",
  };
  return Object.fromEntries(Object.entries(usualToken(type)).filter(([path]) => isUntouched[path]));
}

/** Where the GM has made a setting on the actor's own token, its untouched tokens take that one. */
export async function repairPlacedTokens(scene: Scene.Implementation): Promise<number> {
  const updates = scene.tokens.contents.flatMap((token) => {
    const actor = game.actors.get(token.actorId ?? "");
    if (!actor) return [];
    const untouched = repairsTo(actor, "prototypeToken.", actor.type);
    const repairs = Object.keys(repairsTo(token, "", actor.type))
      .map((path) => [path, untouched[path] ?? storedValue(actor, `prototypeToken.${path}`)] as const)
      .filter(([path, value]) => value !== storedValue(token, path));
    return repairs.length > 0 ? [{ ...Object.fromEntries(repairs), _id: token.id }] : [];
  });
  const { length } = updates;
  if (length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  return length;
}

export async function repairPrototypeToken(actor: Actor.Implementation): Promise<number> {
  const repairs = Object.entries(repairsTo(actor, "prototypeToken.", actor.type));
  if (repairs.length === 0) return 0;
  await updatePaths(actor, Object.fromEntries(repairs.map(([path, value]) => [`prototypeToken.${path}`, value])));
  return 1;
}
