import { closeSync, existsSync, mkdtempSync, openSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { codeOf, messageOf, ToolError } from "../shared/errors.ts";

/** Whether another process has this LevelDB folder open. The folder is left exactly as it is. */
export async function isLocked(database: string): Promise<boolean> {
  const lock = join(database, "LOCK");
  if (!existsSync(lock)) return false;
  return process.platform === "win32" ? isHeldExclusively(lock) : await isHeldByLevel(lock);
}

/** On Windows, LevelDB's lock is a file that nobody else can open. */
function isHeldExclusively(lock: string): boolean {
  try {
    closeSync(openSync(lock, "r+"));
    return false;
  } catch (error) {
    if (codeOf(error) === "EBUSY") return true;
    throw error;
  }
}

/** Opening a database rewrites its files, so an empty one that shares its lock is opened instead. */
async function isHeldByLevel(lock: string): Promise<boolean> {
  const probe = mkdtempSync(join(tmpdir(), "sorceries-lock-"));
  try {
    symlinkSync(lock, join(probe, "LOCK"));
    const level = new ClassicLevel(probe);
    await level.open();
    await level.close();
    return false;
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    if (codeOf(cause) === "LEVEL_LOCKED") return true;
    throw new ToolError(`Can't tell whether Foundry is using ${lock}: ${messageOf(cause)}`, { cause });
  } finally {
    rmSync(probe, { recursive: true });
  }
}
