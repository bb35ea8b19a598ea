import { type Data, findActor, isRecord, type TokenDoc, valueAt, type World } from "../../engine";
import { type Correction, isFormat, migrateSystem } from "../models/migrate";

/** An unlinked token stores only what differs from its actor, which no model ever sees by itself. */
export function migratedOverrides(world: World, token: TokenDoc): { system: Data; corrections: Correction[] } {
  const model = valueAt(token.actor?.system, "constructor");
  const system = valueAt(token.toObject(), "delta.system");
  if (!isFormat(model) || !isRecord(system) || Object.keys(system).length === 0) return { system: {}, corrections: [] };
  const inherited = valueAt(findActor(world, `Actor.${token.actorId}`)?.toObject(), "system");
  return {
    system,
    corrections: migrateSystem(model, system, world.format, isRecord(inherited) ? inherited : undefined),
  };
}
