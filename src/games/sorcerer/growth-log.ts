import { type ActorDoc, type Change, logGrowth, type TextValues, type World } from "../../engine";
import { isSorcerer } from "./characters";
import { localize } from "./strings";

/** A line for a sorcerer's log, from `growth.<key>`. Nobody else has one. It must give no demon's numbers. */
export function noteGrowth(world: World, actor: ActorDoc | null, key: string, values?: TextValues): Change[] {
  return isSorcerer(actor) ? [logGrowth(world, actor, localize(`growth.${key}`, values))] : [];
}
