import { existsSync } from "node:fs";
import { relative } from "node:path";
import { ensureChrome } from "../chrome.ts";
import { parseArguments, userPath } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";
import { runPackage } from "../shared/run.ts";

/** The TypeScript projects besides the system's own. */
const OTHER_PROJECTS = ["tools", "test/host", "test/host/conformance", "tools/lint/rules.tsconfig.json"];

export async function everything(args: string[]): Promise<void> {
  parseArguments("npm test, or npm run test:unit -- ARGS, or npm run test:e2e -- ARGS", { args });
  const steps: Record<string, () => Promise<void> | void> = {
    "Formatting and lint": () => lint([]),
    // The build checks the types in src/.
    Types: () => checkTypes(OTHER_PROJECTS),
    "template.json": async () => await (await import("./template.ts")).template(["--check"]),
    "docs/foundry-api.md": async () => (await import("./api-list.ts")).apiList(["--check"]),
    "Unit tests": () => unit([]),
    Build: async () => await (await import("./build.ts")).build([]),
    "Browser tests": async () => await browser([]),
  };
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n== ${name}`);
    await step();
  }
  console.log("\nAll checks passed.");
}

export function lint(args: string[]): void {
  parseArguments("npm run lint", { args });
  runPackage("prettier", "prettier", ["--check", "."]);
  runPackage("oxlint", "oxlint", ["--type-aware", "--deny-warnings", "--report-unused-disable-directives"]);
}

export function format(args: string[]): void {
  const { positionals } = parseArguments("npm run format -- [PATH...]", { args, allowPositionals: true });
  const paths = positionals.length > 0 ? positionals.map(userPath) : ["."];
  runPackage("prettier", "prettier", ["--write", "--list-different", ...paths]);
}

export function types(args: string[]): void {
  parseArguments("npm run types", { args });
  checkTypes([".", ...OTHER_PROJECTS]);
}

export function unit(args: string[]): void {
  runPackage("vitest", "vitest", ["run", ...args.map(fromRoot)]);
}

export async function browser(args: string[]): Promise<void> {
  ensureChrome();
  await (await import("../build/index.ts")).buildIfStale(projectRoot);
  runPackage("@playwright/test", "playwright", ["test", ...args.map(fromRoot)]);
}

function checkTypes(projects: string[]): void {
  for (const project of projects) runPackage("typescript", "tsc", ["--noEmit", "--project", project]);
}

/** Test runners start in the root, so a test file named from another folder is named again from there. */
function fromRoot(arg: string): string {
  const isPath = /[./\\]/.test(arg) && existsSync(userPath(arg));
  return isPath ? relative(projectRoot, userPath(arg)).replaceAll("\\", "/") || "." : arg;
}
