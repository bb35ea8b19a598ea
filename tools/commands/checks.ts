import { existsSync } from "node:fs";
import { relative } from "node:path";
import { buildIsCurrent } from "../build/freshness.ts";
import { ensureChrome } from "../chrome.ts";
import { parseArguments, userPath } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";
import { commandJob, type Job, packageJob, runJobs } from "../shared/jobs.ts";
import { runPackage } from "../shared/run.ts";

/** The TypeScript projects besides the system's own. */
const OTHER_PROJECTS = ["test/host/conformance", "test/host", "tools", "tools/lint/rules.tsconfig.json"];

const formatting = packageJob("Formatting", "prettier", "prettier", [
  "--check",
  "--cache",
  "--cache-strategy=content",
  "--cache-location=.cache/prettier",
  ".",
]);
const lintRules = packageJob("Lint", "oxlint", "oxlint", [
  "--type-aware",
  "--deny-warnings",
  "--report-unused-disable-directives",
]);

const circles = commandJob("Circles of imports", ["circles"]);

export async function everything(args: string[]): Promise<void> {
  parseArguments("npm test, or npm run test:unit -- ARGS, or npm run test:e2e -- ARGS", { args });
  // The build takes longest, and starts first so that the rest can pass it on another core.
  await runJobs([
    // The build checks the types in src/.
    ...(buildIsCurrent(projectRoot) ? [] : [commandJob("Build", ["build"])]),
    commandJob("template.json and system.json", ["template", "--check"]),
    commandJob("docs/foundry-api.md", ["api-list", "--check"]),
    packageJob("Unit tests", "vitest", "vitest", ["run"]),
    formatting,
    lintRules,
    circles,
    ...OTHER_PROJECTS.map(typeCheck),
  ]);
  console.log("\n== Browser tests");
  await browser([]);
  console.log("\nAll checks passed.");
}

export async function lint(args: string[]): Promise<void> {
  parseArguments("npm run lint", { args });
  await runJobs([formatting, lintRules, circles]);
}

export function format(args: string[]): void {
  const { positionals } = parseArguments("npm run format -- [PATH...]", { args, allowPositionals: true });
  const paths = positionals.length > 0 ? positionals.map(userPath) : ["."];
  runPackage("prettier", "prettier", ["--write", "--list-different", ...paths]);
}

export async function types(args: string[]): Promise<void> {
  parseArguments("npm run types", { args });
  await runJobs([".", ...OTHER_PROJECTS].map(typeCheck));
}

export function unit(args: string[]): void {
  runPackage("vitest", "vitest", ["run", ...args.map(fromRoot)]);
}

export async function browser(args: string[]): Promise<void> {
  ensureChrome();
  await (await import("../build/index.ts")).buildIfStale(projectRoot);
  runPackage("@playwright/test", "playwright", ["test", ...args.map(fromRoot)]);
}

function typeCheck(project: string): Job {
  const record = `.cache/types/${project.replaceAll(/\W/g, "-")}.tsbuildinfo`;
  const args = ["--noEmit", "--project", project, "--incremental", "--tsBuildInfoFile", record];
  return packageJob(`Types in ${project === "." ? "src" : project}`, "typescript", "tsc", args);
}

/** Test runners start in the root, so a test file named from another folder is named again from there. */
function fromRoot(arg: string): string {
  const isPath = /[./\\]/.test(arg) && existsSync(userPath(arg));
  return isPath ? relative(projectRoot, userPath(arg)).replaceAll("\\", "/") || "." : arg;
}
