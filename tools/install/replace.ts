import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ToolError } from "../shared/errors.ts";
import { isFolder, readText } from "../shared/files.ts";
import { isRecord } from "../shared/shape.ts";
import { isLocked } from "./locks.ts";

/** Copies the built system to `target`. The old install is deleted only once the new one is in its place. */
export async function installSystem(dist: string, target: string, id: string): Promise<void> {
  await assertReplaceable(target, id);
  mkdirSync(dirname(target), { recursive: true });

  // Beside the target, because a rename can't cross disks.
  const stage = mkdtempSync(join(dirname(target), `.${id}-`));
  const [fresh, old] = [join(stage, "new"), join(stage, "old")];
  try {
    cpSync(dist, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (existsSync(old)) renameSync(old, target);
    rmSync(stage, { recursive: true });
    throw error;
  }
  rmSync(stage, { recursive: true });
}

/** Throws unless `target` is free, or is an earlier install of this system that Foundry isn't using. */
export async function assertReplaceable(target: string, id: string): Promise<void> {
  const obstacle = obstacleAt(target, id);
  if (obstacle) throw new ToolError(`${target} ${obstacle}, so nothing was changed. Move it away and try again.`);

  const packs = join(target, "packs");
  for (const pack of isFolder(packs) ? readdirSync(packs) : []) {
    if (await isLocked(join(packs, pack))) {
      throw new ToolError(
        `The pack "${pack}" in ${target} is locked by a running Foundry, so nothing was changed. Quit Foundry and try again.`,
      );
    }
  }
}

function obstacleAt(target: string, id: string): string | undefined {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "is a link to another place";
  if (!stats.isDirectory()) return "is a file";

  const names = readdirSync(target);
  if (names.includes(".git")) return "is a git checkout";
  if (names.includes("package.json")) return "holds source code";
  if (names.length > 0 && manifestId(target) !== id) return "is not an install of this system";
  return undefined;
}

function manifestId(folder: string): unknown {
  try {
    const manifest: unknown = JSON.parse(readText(folder, "system.json"));
    return isRecord(manifest) ? manifest.id : undefined;
  } catch {
    return undefined;
  }
}
