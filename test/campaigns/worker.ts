// One process of a pool. It does each job that it is sent, and sends back the result.
import { account, shrink, simulate } from "./simulate.ts";
import type { Job } from "./pool.ts";
import { stageOf } from "./stage.ts";

async function carryOut(job: Job): Promise<unknown> {
  const stage = await stageOf(job.stage);
  if ("actions" in job) return simulate(stage, job);
  return account(stage, job.kind ? await shrink(stage, job.kind, job.script) : job.script, job.kind);
}

process.on("message", (job: Job) => void carryOut(job).then((result) => process.send!(result)));
process.on("disconnect", () => process.exit());
