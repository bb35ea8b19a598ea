// Where an entry goes on a diagram. All is in percentages of the picture.
export type Spot = { x: number; y: number };

/** About the room that an entry takes. */
const [WIDTH, HEIGHT] = [40, 9];
const COLUMNS = [6, 94, 50, 28, 72];
const STEPS = Array.from({ length: 10 }, (_, step) => [step, -step]).flat();

export function inside(x: number, y: number): Spot {
  const held = (value: number): number => Math.round(Math.min(94, Math.max(6, value)));
  return { x: held(x), y: held(y) };
}

/** The spot that is wanted or, if that would hide an entry, a clear one near it. In a crowd, the clearest. */
export function freeSpot(taken: readonly Spot[], wanted: Spot): Spot {
  const room = ({ x, y }: Spot): number =>
    Math.min(1, ...taken.map((other) => Math.max(Math.abs(x - other.x) / WIDTH, Math.abs(y - other.y) / HEIGHT)));
  const spots = [wanted.x, ...COLUMNS].flatMap((x) => STEPS.map((step) => inside(x, wanted.y + step * HEIGHT)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
