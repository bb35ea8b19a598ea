import { SCHEMA_VERSION, type Setting } from "../../engine";
import { readSetting } from "../settings";

/** The format that the whole world has been brought up to, or 0 if it has never been opened. */
export const WORLD_FORMAT: Setting<number> = { key: "schemaVersion", default: 0 };

export function isWorldNewer(): boolean {
  return readSetting(WORLD_FORMAT) > SCHEMA_VERSION;
}
