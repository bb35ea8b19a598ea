import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "../shared/errors.ts";
import { listFiles, writeFile } from "../shared/files.ts";
import { checkGameIds } from "../shared/games.ts";
import { readManifest } from "../shared/manifest.ts";
import { checkPacksDeclared } from "../shared/pack-lists.ts";
import { runNode } from "../shared/run.ts";
import { bundleScript, bundleStyles } from "./bundle.ts";
import { buildIsCurrent, fingerprintSources, markBuilt } from "./freshness.ts";
import { writeIcons } from "./icons.ts";
import { buildPacks } from "./packs/index.ts";
import { releaseAddresses, writeRelease } from "./release.ts";
import { usesTarot, writeTarot } from "./tarot/index.ts";
import { writeTextAssets } from "./text-assets.ts";

/** Writes dist/ and release/. A build that skips the type check never counts as current. */
export async function buildSystem(root: string, baseUrl?: string, { skipTypes = false } = {}): Promise<void> {
  const sources = fingerprintSources(root);
  const manifest = readManifest(root);
  checkGameIds(root);
  checkPacksDeclared(root, manifest);
  const addresses = baseUrl === undefined ? {} : releaseAddresses(baseUrl, manifest);

  await staged(root, async (stage) => {
    const dist = join(stage, "dist");
    writeFile(join(dist, "system.json"), `${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`);
    copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
    writeTextAssets(root, dist);
    writeIcons(root, dist, manifest.id);
    if (usesTarot(root, manifest.id)) writeTarot(dist);
    await buildPacks(root, dist, manifest);
    await bundleStyles(root, dist);
    await bundleScript(root, dist, { skipTypes });
    writeRelease(dist, join(stage, "release"), manifest);

    for (const folder of ["dist", "release"]) {
      rmSync(join(root, folder), { recursive: true, force: true });
      renameSync(join(stage, folder), join(root, folder));
    }
  });
  if (!skipTypes) markBuilt(root, sources);
}

export async function buildIfStale(root: string): Promise<void> {
  if (buildIsCurrent(root)) return;
  console.log("Building the system...");
  await buildSystem(root);
}

/** Refreshes only the styles, templates and languages in a built system. Files that are the same aren't touched. */
export async function refreshAssets(root: string, dist = join(root, "dist")): Promise<void> {
  if (!existsSync(join(dist, "system.json"))) throw new ToolError("There is no dist/ yet. Run npm run build first.");

  await staged(root, async (stage) => {
    writeTextAssets(root, stage);
    await bundleStyles(root, stage);
    for (const file of [...listFiles(dist, "templates"), ...listFiles(dist, "lang")]) {
      if (!existsSync(join(stage, file))) rmSync(join(dist, file));
    }
    copyChanged(stage, dist);
  });
}

/** Refreshes only the script and the icons in a built system. */
export async function refreshScript(root: string, dist: string, signal: AbortSignal): Promise<void> {
  await staged(root, async (stage) => {
    // In a process of its own, since the type check would keep the preview from answering its pages.
    const program = join(root, "tools", "build", "script-process.ts");
    const { passed, report } = await runNode(["--import", "tsx", program, stage], { cwd: root, signal });
    if (!passed) throw new ToolError(`${report}\nThe script was not rebuilt, so the last good one stays.`);
    copyChanged(stage, dist);
  });
}

/** Writes in place, because a preview or Foundry is watching `dist`, and reloads each file that is touched. */
function copyChanged(stage: string, dist: string): void {
  for (const file of listFiles(stage)) {
    const [content, target] = [readFileSync(join(stage, file)), join(dist, file)];
    if (!existsSync(target) || !content.equals(readFileSync(target))) writeFile(target, content);
  }
}

/** Gives `work` a folder to build in, so that a failure leaves the last good build as it was. */
async function staged(root: string, work: (stage: string) => Promise<void>): Promise<void> {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const stage = mkdtempSync(join(root, ".cache", "stage-"));
  try {
    await work(stage);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
