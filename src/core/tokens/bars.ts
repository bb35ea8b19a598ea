// What is typed into a token's bar is an action, so that it follows the rules and can be undone.
import * as v from "valibot";
import { startAction } from "../actions/act";
import { certain, defineAction } from "../actions/action";
import { wholeChoice } from "../actions/choices";
import { valueLabel } from "../chat/labels";
import { MAX_WHOLE } from "../data/fields";
import { gameOf } from "../game";
import { adjust } from "../ledger/change";
import { boundsOf, storedNumber } from "../ledger/values";
import { refuse, warn } from "../refusal";
import { t } from "../text";

export function isOurBar(actor: Actor.Implementation | null, bar: string): boolean {
  return actor !== null && (gameOf(actor.type)?.bars[actor.type]?.includes(bar) ?? false);
}

function labelOf(gameId: string, bar: string): string {
  return valueLabel(gameId, `${bar}.value`) ?? bar;
}

/** Moves a resource that has no rule of its own, within its bounds. */
export const moveBar = defineAction({
  id: "core.moveBar",
  choices: { game: v.string(), bar: v.string(), by: wholeChoice(-MAX_WHOLE) },
  facts: {},
  subject: (actor) => actor ?? refuse("refusals.notAnActor"),
  prepare(actor, { bar, by }) {
    if (!isOurBar(actor, bar)) refuse("refusals.noSuchBar", { name: actor.name, bar });
    const path = `system.${bar}.value`;
    const room = Math.max(0, boundsOf(actor, path).ceiling - storedNumber(actor, path));
    // That someone has such a resource at all may be a secret.
    return { ...certain({}, { changes: [adjust(actor, path, Math.min(by, room))] }), secret: true };
  },
  tell: ({ choices }) => ({ title: labelOf(choices.game, choices.bar) }),
});

/** `typed` is the bar's new value or, with `isChange`, how far it moves. */
export async function editBar(
  actor: Actor.Implementation,
  bar: string,
  typed: number,
  isChange: boolean,
): Promise<void> {
  const owner = gameOf(actor.type);
  const shown = Number(foundry.utils.getProperty(actor.system, `${bar}.value`));
  // Foundry works out a percentage without rounding it.
  const by = Math.round(isChange ? typed : typed - shown);
  if (!owner || by === 0) return;
  if (!(Math.abs(by) <= MAX_WHOLE)) {
    const expected = t("expected.whole", { min: -MAX_WHOLE, max: MAX_WHOLE });
    return warn(t("refusals.badChoice", { name: labelOf(owner.id, bar), expected }));
  }
  const { action, choices } = owner.barAction(bar, by) ?? { action: moveBar.id, choices: { game: owner.id, bar, by } };
  // A GM who corrects a foe's bar isn't telling the table.
  await startAction(action, actor, { choices, ask: false, ...(!actor.hasPlayerOwner && { mode: "gm" }) });
}
