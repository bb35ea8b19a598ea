export type Generation = 13 | 14;

/** Which Foundry this page imitates, and which guesses it reverses. The client sets it before it loads the system. */
export const runtime: { generation: Generation; opposite: readonly string[] } = { generation: 13, opposite: [] };

export const BUILDS = { 13: 351, 14: 371 } as const;

export function coreVersion(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

export function deprecated(message: string): void {
  console.error(`Deprecated: ${message}`);
}

/** Reports something that Foundry would get wrong without a word. */
export function mistake(message: string): void {
  console.error(`Mistake: ${message}`);
}

export function lacks(name: string): never {
  throw new Error(`The preview host does not implement ${name}.`);
}
