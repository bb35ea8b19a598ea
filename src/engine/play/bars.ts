// What is typed into a token's bar is an action, so that it follows the rules and can be undone.
import type { ActionCall } from "../actions/action";
import { MAX_WHOLE } from "../data/limits";
import { valueAt } from "../data/paths";
import { rulesOfType } from "../games/registry";
import type { GameRules } from "../games/rules";
import { barLabel, moveBar } from "../shared-actions/move-bar";
import { localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";
import type { Client } from "./client";
import { startAction } from "./start";

/** `typed` is the bar's new value or, with `isChange`, how far it moves. */
export async function editBar(
  client: Client,
  actor: ActorDoc,
  bar: string,
  typed: number,
  isChange: boolean,
): Promise<void> {
  const rules = rulesOfType(actor.type);
  // Foundry works out a percentage without rounding it.
  const by = Math.round(isChange ? typed : typed - Number(valueAt(actor.system, `${bar}.value`)));
  if (!rules || by === 0) return;
  if (!(Math.abs(by) <= MAX_WHOLE)) {
    const expected = localize("expected.whole", { min: -MAX_WHOLE, max: MAX_WHOLE });
    return client.warn(localize("refusals.badChoice", { name: barLabel(rules.id, bar), expected }));
  }
  const { action, choices } = actionForBar(rules, bar, by);
  // A GM who corrects a foe's bar isn't telling the table.
  await startAction(client, action, actor, {
    choices,
    withDialog: false,
    mode: actor.hasPlayerOwner ? undefined : "gm",
  });
}

function actionForBar(rules: GameRules, bar: string, by: number): ActionCall {
  if (bar === rules.harm.bar) return by < 0 ? rules.harm.take(-by) : rules.harm.heal(by);
  return rules.barAction?.(bar, by) ?? { action: moveBar.id, choices: { game: rules.id, bar, by } };
}
