import { choiceFor } from "../actions/action";
import { actionWithId, rulesOfType } from "../games/registry";
import type { ActorDoc, CombatDoc } from "../world/documents";
import type { Client } from "./client";
import { startAction } from "./start";

/** Runs an actor's own game's initiative, with its secrets and its Undo. Gives `false` if the game has none. */
export async function rollInitiativeFor(client: Client, combat: CombatDoc, actor: ActorDoc): Promise<boolean> {
  const id = rulesOfType(actor.type)?.initiative;
  if (!id) return false;
  const name = choiceFor(actionWithId(id), "combat");
  await startAction(client, id, actor, { choices: name ? { [name]: combat.uuid } : {}, withDialog: false });
  return true;
}
