import { type Data, findActor, isRecord, isSame, numberAt, type TokenDoc, valueAt, type World } from "../../engine";
import { type Correction, isFormat, migrateSystem } from "../models/migrate";

/** An update can't take a token's old keys away, so a flag on it says which format they have been brought up to. */
export const TOKEN_FORMAT_PATH = "flags.sorceries.format";

/** An unlinked token stores only what differs from its actor, which no model ever sees by itself. */
export function migratedOverrides(world: World, token: TokenDoc): { system: Data; corrections: Correction[] } {
  const model = valueAt(token.actor?.system, "constructor");
  const stored = valueAt(token.toObject(), "delta.system");
  if (!isFormat(model) || !isRecord(stored)) return { system: {}, corrections: [] };

  // A scene can be imported at any time, so a token with no flag may be of any format. Its keys tell.
  const system: Data = { ...structuredClone(stored), schemaVersion: numberAt(token, TOKEN_FORMAT_PATH) || 1 };
  const inherited = valueAt(findActor(world, `Actor.${token.actorId}`)?.toObject(), "system");
  const corrections = migrateSystem(model, system, isRecord(inherited) ? inherited : undefined);
  const isAsStored = isSame(system, { ...stored, schemaVersion: system.schemaVersion });
  return { system, corrections: isAsStored ? [] : corrections };
}
