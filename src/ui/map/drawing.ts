/** A token as the canvas draws it, if it does. */
export function drawingOf(token: unknown): Token.Implementation | undefined {
  const drawn = token instanceof TokenDocument ? token.object : null;
  return drawn?.visible ? drawn : undefined;
}
