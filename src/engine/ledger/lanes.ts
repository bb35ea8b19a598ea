// Each write is a round trip, so those that can't disturb one another are made side by side.
import type { Entry } from "../changes/entry";
import { holderOf } from "./stale";
import { isValueEntry } from "./values";

type Group = readonly { entry: Entry }[];

interface Stage {
  kind: "values" | "statuses" | "other";
  /** The writes of one lane are made in order. */
  lanes: Map<string, (() => Promise<void>)[]>;
}

/** Calls `write` for each group. One that makes, moves or deletes documents goes by itself. */
export async function writeInLanes<Each extends Group>(
  groups: readonly Each[],
  write: (group: Each, index: number) => Promise<void>,
): Promise<void> {
  const stages: Stage[] = [];
  for (const [index, group] of groups.entries()) {
    const entry = group[0]?.entry;
    if (!entry) continue;
    const { lanes } = stageFor(stages, entry);
    lanes.set(laneOf(entry), [...(lanes.get(laneOf(entry)) ?? []), () => write(group, index)]);
  }
  for (const { lanes } of stages) {
    await Promise.all(
      [...lanes.values()].map(async (lane) => {
        for (const each of lane) await each();
      }),
    );
  }
}

export function goesAlone(entry: Entry): boolean {
  return !isValueEntry(entry) && entry.kind !== "status";
}

/** Values and statuses join the others of their kind, as far back as the last write that goes by itself. */
function stageFor(stages: Stage[], entry: Entry): Stage {
  const kind = goesAlone(entry) ? "other" : entry.kind === "status" ? "statuses" : "values";
  const latest = stages.findLast((stage) => stage.kind === kind || stage.kind === "other");
  if (latest?.kind === kind && kind !== "other") return latest;
  const stage: Stage = { kind, lanes: new Map() };
  stages.push(stage);
  return stage;
}

/** All of an unlinked token's actor is stored in the token, and a fight's turn hangs on its combatants. */
function laneOf({ doc }: Entry): string {
  return doc.startsWith("Actor.") ? doc : holderOf(doc);
}
