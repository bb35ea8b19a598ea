import { spawn, type SpawnOptionsWithoutStdio, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as v from "valibot";
import { ToolError } from "./errors.ts";
import { projectRoot, readText } from "./files.ts";
import { shaped } from "./shape.ts";

/** Runs a program in the project's root, on this terminal. */
export function succeeds(program: string, args: string[]): boolean {
  return spawnSync(program, args, { cwd: projectRoot, stdio: "inherit" }).status === 0;
}

/** Runs Node without waiting on it, and keeps all that it prints as its `report`. */
export async function runNode(
  args: string[],
  options: SpawnOptionsWithoutStdio,
): Promise<{ passed: boolean; report: string }> {
  const child = spawn(process.execPath, args, options);
  let report = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (report += text));
  }
  await once(child, "close");
  return { passed: child.exitCode === 0, report: report.trimEnd() };
}

/** The script behind an installed package's command. Run by Node itself, it needs no shell and no quoting. */
export function packageScript(packageName: string, command: string): string {
  const folder = join(projectRoot, "node_modules", packageName);
  const binSchema = v.object({ bin: v.union([v.string(), v.record(v.string(), v.string())]) });
  const { bin } = shaped(binSchema, JSON.parse(readText(folder, "package.json")));
  const script = typeof bin === "string" ? bin : bin[command];
  if (!script) throw new Error(`${packageName} has no command "${command}".`);
  return join(folder, script);
}

export function runPackage(packageName: string, command: string, args: string[]): void {
  if (!succeeds(process.execPath, [packageScript(packageName, command), ...args])) {
    throw new ToolError(`"${[command, ...args].join(" ")}" failed. Its report is above.`);
  }
}
