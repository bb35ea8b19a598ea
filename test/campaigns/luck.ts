function mix(seed: number, text: string): number {
  let hash = seed | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/**
 * Chance that hangs on a seed and a question, and not on what was asked before. So a move mostly does the same when
 * others are taken away, which is what lets a campaign shrink.
 */
export class Luck {
  constructor(readonly seed: number) {}

  about(question: string): Luck {
    return new Luck(mix(this.seed, question));
  }

  /** Above 0 and below 1. */
  share(question: string): number {
    return (mix(this.seed, question) + 0.5) / 2 ** 32;
  }

  has(question: string, chance: number): boolean {
    return this.share(question) < chance;
  }

  between(question: string, min: number, max: number): number {
    return min + Math.floor(this.share(question) * (max - min + 1));
  }

  /** One of a list that is always the same. */
  oneOf<Each>(question: string, list: readonly Each[]): Each {
    return list[this.between(question, 0, list.length - 1)]!;
  }

  /** In an order that each member keeps whoever else is there. The heavier tend to come first. */
  shuffled<Each>(list: readonly Each[], nameOf: (each: Each) => string, weigh = (_each: Each) => 1): Each[] {
    const placed = list.map((each) => ({ each, place: -Math.log(this.share(nameOf(each))) / weigh(each) }));
    return placed.sort((a, b) => a.place - b.place).map(({ each }) => each);
  }

  document<Each extends { uuid: string }>(list: readonly Each[]): Each | undefined {
    return this.shuffled(list, ({ uuid }) => uuid)[0];
  }
}
