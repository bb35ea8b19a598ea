import { choiceFor } from "../actions/action";
import { actionWithId, rulesOfType } from "../games/registry";
import type { ActorDoc, CombatDoc } from "../world/documents";
import type { Client } from "./client";
import { sendTogether } from "./group";
import { startAction } from "./start";

/** Whether its game has an initiative of its own, with its secrets and its Undo. */
export function hasOwnInitiative(actor: ActorDoc): boolean {
  return rulesOfType(actor.type)?.initiative !== undefined;
}

/** A GM's several rolls share one card. */
export async function rollInitiativeFor(client: Client, combat: CombatDoc, ...actors: ActorDoc[]): Promise<void> {
  const rows = actors.flatMap((actor) => {
    const action = rulesOfType(actor.type)?.initiative;
    const name = action && choiceFor(actionWithId(action), "combat");
    return action ? [{ actor, action, choices: name ? { [name]: combat.uuid } : {} }] : [];
  });
  if (rows.length > 1 && client.user.isGM) await sendTogether(client, rows);
  else
    for (const { action, actor, choices } of rows)
      await startAction(client, action, actor, { choices, withDialog: false });
}
