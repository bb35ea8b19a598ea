const bytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** An entry without what Undo must put back or compare: a document's data, or a value that it overwrote. */
function withoutCopies({ data, from, ...entry }: any) {
  return entry;
}

/** A stored card's size and its budget. Its targets are the other characters and documents that it asks or changes. */
export function cardSize({ system, ...message }: any): { action: string; size: number; budget: number } {
  const { steps, missed } = system;
  const touched = new Set(steps.flatMap(({ actor, changes = [] }) => [actor, ...changes.map(({ doc }) => doc)]));
  const targets = [...touched].filter((uuid) => uuid && uuid !== steps[0].actor).length;
  const lean = steps.map((step) => ({ ...step, changes: step.changes?.map(withoutCopies) }));
  const size = bytes({ ...message, system: { ...system, mended: [], steps: lean, missed: missed.map(withoutCopies) } });
  return { action: steps[0].action, size, budget: 12_000 + 1000 * targets };
}
