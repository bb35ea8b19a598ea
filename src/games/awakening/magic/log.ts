import { type Change, logGrowth, unlogGrowth, type World } from "../../../engine";
import type { PlayerCharacter } from "../characters";
import { localize } from "../strings";

/** A spell's line in the log of growth has the spell's id, so that it can take the name that shaping gives. */
export function logSpell(world: World, caster: PlayerCharacter, id: string, name: string): Change {
  return logGrowth(world, caster, localize("log.spell", { name }), id);
}

export function renameInLog(world: World, caster: PlayerCharacter, id: string, name: string): Change[] {
  const removal = unlogGrowth(caster, id);
  return removal.length > 0 ? [...removal, logSpell(world, caster, id, name)] : [];
}
