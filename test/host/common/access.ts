import { LEVELS, ROLES } from "./constants";
import type { PackMetadata } from "./protocol";

export type PackConfig = { locked?: boolean; ownership?: Record<string, string> } | undefined;

export function ownershipLevel(ownership: unknown, userId: string): number {
  const levels = (ownership ?? {}) as Record<string, number | undefined>;
  return levels[userId] ?? levels.default ?? LEVELS.NONE;
}

/** A pack grants a level to each role and to the roles above it. */
export function packLevel(metadata: PackMetadata, config: PackConfig, role: number): number {
  const granted = Object.entries({ ...(config?.ownership ?? metadata.ownership), GAMEMASTER: "OWNER" })
    .filter(([name]) => role >= ROLES[name as keyof typeof ROLES])
    .map(([, level]) => LEVELS[level as keyof typeof LEVELS]);
  return Math.max(LEVELS.NONE, ...granted);
}

export function isPackLocked(metadata: PackMetadata, config: PackConfig): boolean {
  return config?.locked ?? metadata.packageType !== "world";
}
