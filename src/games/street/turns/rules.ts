/** Text, "Initiative": a turn has room for two quick actions or one full one. */
export const TURN = { quick: 1, full: 2 } as const;
export type Speed = keyof typeof TURN;
export const SPEEDS = ["quick", "full"] as const satisfies readonly Speed[];

export function fitsInTurn(spent: number, speed: Speed): boolean {
  return spent + TURN[speed] <= TURN.full;
}
