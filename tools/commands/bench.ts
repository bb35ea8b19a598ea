import { buildIfStale } from "../build/index.ts";
import { ensureChrome } from "../chrome.ts";
import { parseArguments } from "../shared/arguments.ts";
import { projectRoot } from "../shared/files.ts";
import { runPackage } from "../shared/run.ts";

export async function bench(args: string[]): Promise<void> {
  const { positionals } = parseArguments("npm run bench -- [PART...]", { args, allowPositionals: true });
  ensureChrome();
  await buildIfStale(projectRoot);
  runPackage("tsx", "tsx", ["test/bench/index.ts", ...positionals]);
}
