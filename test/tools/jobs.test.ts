import { expect, onTestFinished, test, vi } from "vitest";
import { runJobs } from "../../tools/shared/jobs.ts";

const job = (name, code) => ({ name, args: ["-e", code] });

test("every job's report is printed, and one that fails fails them all", async () => {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());

  await runJobs(["a", "b", "c", "d", "e"].map((name) => job(name, "")));
  expect(printed).toHaveBeenCalledTimes(5);

  const jobs = [job("Good", ""), job("Bad", "console.error('why'); process.exit(1)")];
  await expect(runJobs(jobs)).rejects.toThrow("Bad failed.");
  expect(printed).toHaveBeenCalledWith(expect.stringMatching(/Bad: FAILED.*\nwhy/));
});
