/** Sorts `items` as their names stand in `known`. Those that it lacks come last, in the order that they have. */
export function inKnownOrder<T>(items: readonly T[], known: readonly string[], nameOf: (item: T) => string): T[] {
  const place = (item: T): number => (known.includes(nameOf(item)) ? known.indexOf(nameOf(item)) : known.length);
  return items.toSorted((a, b) => place(a) - place(b));
}
