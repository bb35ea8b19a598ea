import { whole } from "./fields";

/** The format of the data that this release stores. */
export const SCHEMA_VERSION = 1;

/** Part of every model's schema, so that stored data says which format it is in. */
export function versionField(): { schemaVersion: ReturnType<typeof whole> } {
  return { schemaVersion: whole(SCHEMA_VERSION) };
}
