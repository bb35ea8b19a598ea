import { levelOf } from "../compat";

type Token = TokenDocument.Implementation;

/** The tokens that this user can see, on the scene that they are looking at. */
export function tokensInSight(): Token[] {
  const tokens = (game.scenes.viewed ?? game.scenes.active)?.tokens.contents ?? [];
  if (game.user.isGM) return tokens;
  const known = tokens.filter((token) => !token.hidden && !token.isSecret);
  // A token that the map doesn't draw, such as one on another level, has no object.
  if (!game.settings.get("core", "noCanvas")) return known.filter((token) => token.object?.visible);
  const ownLevels = tokens.filter((token) => token.isOwner).map(levelOf);
  return known.filter((token) => ownLevels.length === 0 || ownLevels.includes(levelOf(token)));
}
