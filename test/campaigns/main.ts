// `npm run simulate`. See "The simulator" in docs/testing.md.
import { parseArgs } from "node:util";
import { playAll, runJobs, STAGES } from "./pool.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    actions: { type: "string", default: "1000000" },
    seed: { type: "string", default: "1" },
    shrink: { type: "string", default: "" },
    replay: { type: "string" },
  },
});
const stages = positionals.length > 0 ? positionals : STAGES;
const unknown = stages.find((name) => !STAGES.includes(name));
if (unknown) throw new Error(`There is no stage "${unknown}". Choose from ${STAGES.join(", ")}.`);

if (values.replay) {
  const [seed = 0, ...moves] = values.replay.split(",").map(Number);
  console.log(String(await runJobs([{ stage: stages[0]!, script: { seed, moves } }])));
} else {
  const began = performance.now();
  const length = { actions: Number(values.actions), seed: Number(values.seed) };
  const { actions, cpuSeconds, unreached, faults } = await playAll(stages, length, (run, { stage }) => {
    const found = Object.entries(run.faults).map(
      ([kind, { script }]) => `\n  ✗ ${kind} --replay=${[script.seed, ...script.moves].join(",")}`,
    );
    console.log(`${stage}: ${run.actions} actions${found.join("") || ", no faults"}`);
  });
  const [byClock, byCore] = [(performance.now() - began) / 1000, cpuSeconds].map((time) => Math.round(actions / time));
  console.log(`${actions} actions: ${byClock} a second, and ${byCore} for each second of one core.`);
  console.log(`Not reached: ${unreached.join(", ") || "none"}`);
  for (const [kind, { count, job }] of faults) console.log(`✗ ${kind} (${count}, first in ${job.stage})`);
  const jobs = [...faults].flatMap(([kind, { job }]) => (new RegExp(values.shrink).test(kind) ? [job] : []));
  await runJobs<string>(jobs, (told) => console.log(`\n${told}`));
  if (faults.size > 0 || unreached.length > 0) process.exitCode = 1;
}
