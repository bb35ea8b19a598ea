// Measuring on a map, from its documents alone. Callers pass only the tokens that the user can see.
import type { Ref, TokenDoc } from "./documents";

/** In the scene's units: a straight line between the nearest squares that they stand on, to the nearest square. */
export function distanceBetween(a: TokenDoc, b: TokenDoc): number {
  const { size, distance } = a.parent.grid;
  const gap = (at: "x" | "y", span: "width" | "height"): number => {
    const centres = Math.abs((a[at] - b[at]) / size + (a[span] - b[span]) / 2);
    return Math.max(0, centres + 1 - (Math.max(a[span], 1) + Math.max(b[span], 1)) / 2);
  };
  const squares = Math.round(Math.hypot(gap("x", "width"), gap("y", "height")));
  // Three squares of 0.1 must come to 0.3.
  return Number((squares * distance).toFixed(6));
}

export function tokensFor(tokens: readonly TokenDoc[], actor: Ref | null | undefined): TokenDoc[] {
  return actor ? tokens.filter((token) => token.actor?.uuid === actor.uuid) : [];
}

/** How far each actor's nearest token is from one of this actor's, by uuid. Those with no token are left out. */
export function distancesFrom(tokens: readonly TokenDoc[], actor: Ref | null | undefined): Map<string, number> {
  const distances = new Map<string, number>();
  for (const own of tokensFor(tokens, actor)) {
    for (const token of tokens) {
      const uuid = token.actor?.uuid;
      if (uuid) distances.set(uuid, Math.min(distances.get(uuid) ?? Infinity, distanceBetween(own, token)));
    }
  }
  return distances;
}

/** The token at a point, in pixels. Of several, the one that is drawn on top. */
export function tokenAt(tokens: readonly TokenDoc[], point: { x: number; y: number }): TokenDoc | undefined {
  return tokens
    .toSorted((a, b) => a.sort - b.sort)
    .findLast(({ x, y, width, height, parent: { grid } }) => {
      const [across, down] = [(point.x - x) / grid.size, (point.y - y) / grid.size];
      return across >= 0 && across < width && down >= 0 && down < height;
    });
}
