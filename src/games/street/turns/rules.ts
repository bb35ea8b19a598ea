/** Text, "Initiative": a turn has room for two quick actions or one full one. */
export const TURN = { quick: 1, full: 2 } as const;
export type Speed = keyof typeof TURN;
export const SPEEDS = ["quick", "full"] as const satisfies readonly Speed[];

/** `extra` is how many more quick actions than usual they have. */
export function fitsInTurn(spent: number, speed: Speed, extra = 0): boolean {
  return spent + TURN[speed] <= TURN.full + extra;
}
