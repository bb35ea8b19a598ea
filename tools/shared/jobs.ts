import { availableParallelism } from "node:os";
import { ToolError } from "./errors.ts";
import { projectRoot } from "./files.ts";
import { packageScript, runNode } from "./run.ts";

/** A check that needs no other, as the arguments to run Node with. */
export interface Job {
  name: string;
  args: string[];
}

/** Each job is a compiler or a linter that wants a gigabyte or two. */
const MOST_AT_ONCE = 4;

export function packageJob(name: string, packageName: string, command: string, args: string[]): Job {
  return { name, args: [packageScript(packageName, command), ...args] };
}

/** One of the commands in tools/main.ts. */
export function commandJob(name: string, args: string[]): Job {
  return { name, args: ["--import", "tsx", "tools/main.ts", ...args] };
}

/** Runs one job on each core, and prints each report whole as its job ends. After a failure, no more are started. */
export async function runJobs(jobs: readonly Job[]): Promise<void> {
  const waiting = [...jobs];
  const failed: string[] = [];

  const work = async (): Promise<void> => {
    for (let job = waiting.shift(); job && failed.length === 0; job = waiting.shift()) {
      const start = performance.now();
      const { passed, report } = await runNode(job.args, { cwd: projectRoot });
      const seconds = Math.round((performance.now() - start) / 1000);
      console.log(`\n== ${job.name}: ${passed ? "passed" : "FAILED"} in ${seconds} s\n${report}`.trimEnd());
      if (!passed) failed.push(job.name);
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
  if (failed.length > 0) throw new ToolError(`${failed.join(" and ")} failed. The report is above.`);
}
