// What spells, Maleficence and weapons share: an amount that lands on targets, and the wound that it leaves.
import type { Outcome, Request } from "../../../core/actions/action";
import type { Story } from "../../../core/chat/story";
import { adjust, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import type { Field } from "../../../core/sheets/fields";
import { DEAD } from "../../../core/statuses";
import { type Character, HP, isSenseless, SENSELESS } from "../characters";
import type { Ability } from "../rules/abilities";
import { type Body, wound } from "../rules/harm";
import { say } from "../words";
import { ask } from "./requests";

export interface Effect {
  effect: "damage" | "heal" | "other";
  save: Ability | "none";
  amount: number;
  lethal: boolean;
}

export function lethalField(): Field {
  return { type: "toggle", name: "lethal", label: say("lethal.label"), hint: say("lethal.hint") };
}

/** The request that each target gets, if any. */
export function effectOn({ effect, save, amount, lethal }: Effect): Omit<Request, "actor"> | undefined {
  if (effect === "heal") return { action: "street.heal", choices: { amount } };
  if (effect === "other") return save === "none" ? undefined : { action: "street.save", choices: { ability: save } };
  if (save === "none") return { action: "street.damage", choices: { amount, lethal } };
  return { action: "street.resist", choices: { ability: save, amount, lethal } };
}

/** The total beside the dice. With no target named, the card offers it to whoever it turns out to hit. */
export function tellAmount(landing: Effect, formula: string, targets: readonly string[]): Omit<Story, "title"> {
  const { effect, amount, lethal } = landing;
  const request = targets.length === 0 ? effectOn(landing) : undefined;
  return {
    ...(formula && { reckoning: formula, result: { text: say(`totals.${effect}`, { amount }), tone: "plain" } }),
    lines: lethal && effect === "damage" ? [say("lethal.stated")] : [],
    offers: request && [{ ...request, label: say("applyTo") }],
  };
}

export function bodyOf(actor: Character): Body {
  return { hp: storedNumber(actor, HP), senseless: isSenseless(actor) };
}

export function hurt(actor: Character, damage: number, lethal: boolean): Outcome {
  const { lost, fate } = wound(bodyOf(actor), damage, lethal);
  return {
    changes: [adjust(actor, HP, -lost), ...(fate === "senseless" ? [setStatus(actor, SENSELESS, true)] : [])],
    requests: fate === "killed" && !actor.statuses.has(DEAD) ? [ask("die", actor)] : [],
  };
}
