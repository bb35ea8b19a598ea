const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Seeded chance, so that a test goes the same way each time. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  restart(seed: number): void {
    this.#state = seed >>> 0;
  }

  /** From 0 up to `limit`, which is left out. */
  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  id(): string {
    return Array.from({ length: 16 }, () => LETTERS[this.below(LETTERS.length)]).join("");
  }
}

/** The next dice with this many sides: `willRoll(d(20, 7), d(6, 3, 4))`. */
export function d(sides: number, ...faces: number[]): { sides: number; face: number }[] {
  return faces.map((face) => ({ sides, face }));
}

/** One user's dice. They fall as planned, and after that by chance. */
export class DiceCup {
  planned: { sides: number; face: number }[] = [];

  /** Makes every die that isn't planned show its highest face, or its lowest. */
  loaded: "high" | "low" | undefined;

  constructor(private readonly random: Random) {}

  throw({ dice }: { dice: { groups: readonly { count: number; sides: number }[] } }): number[][] {
    return dice.groups.map(({ count, sides }) => Array.from({ length: count }, () => this.#roll(sides)));
  }

  #roll(sides: number): number {
    const next = this.planned.shift();
    if (next && next.sides !== sides) throw new Error(`A d${next.sides} was planned, but a d${sides} was thrown.`);
    if (this.loaded && !next) return this.loaded === "high" ? sides : 1;
    return next?.face ?? 1 + this.random.below(sides);
  }
}
