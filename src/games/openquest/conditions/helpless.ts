// What keeps a character from acting.
import { DEAD, type World } from "../../../engine";
import { type Character, INCAPACITATED, UNCONSCIOUS } from "../characters";
import { warnIf } from "../strings";
import { runningOn, spellName, statusOf } from "./running";
import { isConcentrating } from "./slow-casting";

const HELPLESS_STATUSES = [DEAD, UNCONSCIOUS, INCAPACITATED];

function helplessStatus(actor: Character): string | undefined {
  return HELPLESS_STATUSES.find((id) => actor.statuses.has(id));
}

/** A secret spell puts no status on, so the spells are asked too. */
export function isHelpless(actor: Character): boolean {
  return helplessStatus(actor) !== undefined || runningOn(actor).some(statusOf);
}

function hindranceName(world: World, actor: Character): string | undefined {
  const status = helplessStatus(actor);
  if (status) return world.statusName(status);
  const spell = runningOn(actor).find(statusOf) ?? runningOn(actor, "sleep")[0];
  return spell && spellName(world, spell);
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings(world: World, actor: Character): string[] {
  const { name } = actor;
  const state = hindranceName(world, actor) ?? "";
  return [...warnIf(state, "unable", { name, state }), ...warnIf(isConcentrating(actor), "busy", { name })];
}
