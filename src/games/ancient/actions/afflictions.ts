// The special effects of Destruction that outlast the blast.
import { defineAction } from "../../../core/actions/action";
import { amountChoice } from "../../../core/actions/choices";
import { FIRED } from "../../../core/due";
import { fighting, hasHadTurn } from "../../../core/fights";
import { itemsOf } from "../../../core/items";
import { type Change, remove, set, setListed, setStatus } from "../../../core/ledger/change";
import { asCharacter, BLINDED, type Character } from "../characters";
import { say } from "../words";

/** `until` is a round of the fight. Outside one, blindness lasts until it is cleared or slept off. */
export function blindness(actor: Character, isBlind: boolean, until = 0): Change[] {
  return [setStatus(actor, BLINDED, isBlind), set(actor, "system.blindUntil", until)];
}

/** Blinds them for their next `turns` turns, or for as long as they were already. */
export function blinding(actor: Character, turns: number): Change[] {
  const combatant = fighting(actor);
  const combat = combatant?.parent;
  if (!combat) return blindness(actor, true);
  const hasGone = hasHadTurn(combatant) || combat.combatant === combatant;
  const until = Math.max(actor.system.blindUntil, combat.round + turns + Number(hasGone));
  return [...blindness(actor, true, until), setListed(actor, FIRED, BLINDED, false)];
}

export function seesAgain(actor: Character): boolean {
  const until = actor.system.blindUntil;
  return until > 0 && (fighting(actor)?.parent?.round ?? until) >= until;
}

/** With no turns, it gives sight back. */
export const blind = defineAction({
  id: "ancient.blind",
  choices: { turns: amountChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  prepare: (actor, { turns }) => ({
    facts: {},
    judge: () => turns,
    resolve: (count: number) => ({ changes: count > 0 ? blinding(actor, count) : blindness(actor, false) }),
  }),
  tell: ({ verdict: count }) => ({ title: say(count > 0 ? "actions.blind.title" : "actions.blind.over", { count }) }),
});

/** It waits on the card, since the gear has three turns left. */
export const decay = defineAction({
  id: "ancient.decay",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare: (actor) => ({
    facts: {},
    judge: () => "decayed",
    resolve: () => ({ changes: [set(actor, "system.armour", 0), ...itemsOf(actor, "ancientWeapon").map(remove)] }),
  }),
  prompt: () => ({ text: say("actions.decay.prompt"), answers: [{ label: say("actions.decay.confirm") }] }),
  tell: () => ({ title: say("actions.decay.name"), lines: [say("actions.decay.done")] }),
});
