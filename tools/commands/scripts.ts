// The commands that drive a browser through the test host without being tests.
import { buildIfStale } from "../build/index.ts";
import { ensureChrome } from "../chrome.ts";
import { parseArguments } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";
import { runPackage } from "../shared/run.ts";

export async function bench(args: string[]): Promise<void> {
  const { positionals } = parseArguments("npm run bench -- [PART...]", { args, allowPositionals: true });
  await runScript("test/bench/index.ts", positionals);
}

export async function screenshots(args: string[]): Promise<void> {
  parseArguments("npm run screenshots", { args });
  await runScript("test/screenshots.ts", []);
}

async function runScript(path: string, args: string[]): Promise<void> {
  ensureChrome();
  await buildIfStale(projectRoot);
  runPackage("tsx", "tsx", [path, ...args]);
}
