import fc from "fast-check";

/** Checks a property on the same cases every run, so that a failure can be repeated. */
export function holds<Values extends [unknown, ...unknown[]]>(
  arbitraries: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  check: (...values: Values) => void,
  runs = 300,
): void {
  fc.assert(fc.property<Values>(...arbitraries, check), { seed: 20231214, numRuns: runs });
}

export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min, max });
}

/** Every way that dice with these numbers of sides can fall. */
export function everyThrow(sides: readonly number[]): number[][] {
  return sides.reduce<number[][]>(
    (throws, size) => throws.flatMap((faces) => Array.from({ length: size }, (_, index) => [...faces, index + 1])),
    [[]],
  );
}

/** The share of all throws that pass a test: the slow, sure way to odds. */
export function share(sides: readonly number[], passes: (faces: number[]) => boolean): number {
  const throws = everyThrow(sides);
  return throws.filter(passes).length / throws.length;
}
