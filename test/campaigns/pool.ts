// Shares the playing out among the machine's cores.
import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { projectRoot } from "../../tools/shared/files.ts";
import { gamesIn } from "../../tools/shared/games.ts";
import type { Script } from "./play.ts";
import type { Length, Run } from "./simulate.ts";

export const STAGES = [...gamesIn(projectRoot, "src/games"), "mixed"];

/** To play many campaigns, or to tell one, shrunk as far as it still shows `kind`. */
export type Job = { stage: string } & (Length | { script: Script; kind?: string });

/** Play makes much short-lived data and has no hot spot, so collecting often and inlining deeply cost more than they save. */
const V8_FLAGS = ["--max-semi-space-size=64", "--max-inlined-bytecode-size-cumulative=150"];

function ask(worker: ChildProcess, job: Job): Promise<any> {
  return new Promise((resolve, reject) => {
    worker.removeAllListeners().once("message", resolve);
    worker.once("exit", () => reject(new Error(`The simulator stopped while playing ${job.stage}.`)));
    worker.send(job);
  });
}

export async function runJobs<Result>(
  jobs: readonly Job[],
  onDone?: (result: Result, job: Job) => void,
): Promise<Result[]> {
  const [waiting, results] = [jobs.entries(), [] as Result[]];
  const workers = Array.from({ length: Math.min(jobs.length, availableParallelism()) }, () =>
    fork(fileURLToPath(new URL("worker.ts", import.meta.url)), {
      cwd: projectRoot,
      execArgv: ["--import=tsx", ...V8_FLAGS],
    }),
  );
  const keepBusy = async (worker: ChildProcess) => {
    for (const [place, job] of waiting) {
      results[place] = await ask(worker, job);
      onDone?.(results[place]!, job);
    }
  };
  await Promise.all(workers.map(keepBusy)).finally(() => workers.forEach((worker) => worker.kill()));
  return results;
}

const LONGEST_JOB = 20_000;

export interface Outcome {
  actions: number;
  cpuSeconds: number;
  unreached: string[];
  /** By kind: how many campaigns showed it, and the job that shrinks the shortest of them. */
  faults: Map<string, { count: number; job: Job }>;
}

/** Plays at least this many actions, shared evenly among the stages. */
export async function playAll(
  stages: readonly string[],
  { actions, seed, untilReached }: Length,
  onDone?: (run: Run, job: Job) => void,
): Promise<Outcome> {
  const parts = Math.ceil(actions / stages.length / LONGEST_JOB);
  const jobs = stages.flatMap((stage) =>
    Array.from({ length: parts }, (_, part) => ({
      stage,
      actions: Math.ceil(actions / stages.length / parts),
      seed: seed * 1000 + part,
      untilReached: untilReached && stage !== "mixed",
    })),
  );
  const runs = await runJobs<Run>(jobs, onDone);
  const faults: Outcome["faults"] = new Map();
  for (const [place, run] of runs.entries()) {
    for (const [kind, { count, script }] of Object.entries(run.faults)) {
      if (!faults.has(kind)) faults.set(kind, { count: 0, job: { stage: jobs[place]!.stage, script, kind } });
      faults.get(kind)!.count += count;
    }
  }
  const reached = new Set(runs.flatMap((run) => run.reached));
  return {
    actions: runs.reduce((sum, run) => sum + run.actions, 0),
    cpuSeconds: runs.reduce((sum, run) => sum + run.cpuSeconds, 0),
    unreached: [...new Set(runs.flatMap((run) => run.unreached))].filter((id) => !reached.has(id)),
    faults,
  };
}
