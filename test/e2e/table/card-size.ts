import { unpackSteps } from "../../../src/core/chat/packing.ts";
import { share, unshare } from "../../../src/core/chat/sharing.ts";

const bytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** An entry without its copy of what it deleted, or of a long value that it overwrote. */
function withoutCopy({ data, ...entry }: any) {
  return entry.to?.print === undefined ? entry : { ...entry, from: null };
}

/** A stored card's size and its budget. Its targets are the other characters and documents that it asks or changes. */
export function cardSize({ system, ...message }: any): { action: string; size: number; budget: number } {
  const steps: any[] = unpackSteps(system, () => ({}));
  const touched = new Set(steps.flatMap(({ actor, changes = [] }) => [actor, ...changes.map(({ doc }) => doc)]));
  const targets = [...touched].filter((uuid) => uuid && uuid !== steps[0].actor).length;
  const lean = unshare(system.steps, system.shared).map((step: any) => {
    return { ...step, changes: step.changes?.map(withoutCopy) };
  });
  const size = bytes({ ...message, system: { ...system, ...share(lean), missed: system.missed.map(withoutCopy) } });
  return { action: steps[0].action, size, budget: 4000 + 300 * targets };
}
