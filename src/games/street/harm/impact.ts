// What spells, Maleficence and weapons share: an amount that lands on targets.
import type { Dice } from "../../../dice";
import {
  type ActionCall,
  type ActionRequest,
  type Basis,
  basis,
  type CardParts,
  CarriedCondition,
  conditionRequests,
  conditionsOffer,
  PendingCondition,
  pendingConditions,
  type Ref,
  request,
  staking,
  triggeredBy,
  type Use,
} from "../../../engine";
import type { Character } from "../characters";
import { ABILITIES } from "../saves/abilities";
import { localize } from "../strings";

export const IMPACT_EFFECTS = ["other", "damage", "heal"] as const;
export const IMPACT_SAVES = ["none", ...ABILITIES] as const;

export interface Impact {
  effect: (typeof IMPACT_EFFECTS)[number];
  save: (typeof IMPACT_SAVES)[number];
  amount: number;
  lethal: boolean;
  /** What its targets may be left with. */
  conditions?: PendingCondition[];
}

/** Dice of damage, with whatever conditions add to the damage that this character deals. */
export function dealtBy({ system }: Character, usual: Dice): Dice {
  return { ...usual, bonus: usual.bonus + system.modifiers.damage };
}

export function dealingBasis(actor: Character): Basis[] {
  return [basis(actor, "system.modifiers.damage")];
}

/** What using something brings: on its user at once, and with the impact on its targets. */
export function conditionsOfUse(
  user: Ref,
  origin: string,
  carried: readonly CarriedCondition[] | undefined,
  use: Pick<Use, "roll" | "boost"> = {},
): { own: ActionRequest[]; conditions: PendingCondition[] } {
  const pending = pendingConditions(carried, { game: "street", source: user.uuid, origin, ...use });
  return {
    own: conditionRequests(user, triggeredBy(pending, "user")),
    conditions: triggeredBy(pending, "targets", "hit", "failedSave"),
  };
}

/** What each target is asked to do, if anything. */
function responseTo({ effect, save, amount, lethal, conditions = [] }: Impact): ActionCall | undefined {
  const stakes = staking(conditions);
  if (effect === "heal") {
    // Healing meets no save, so whatever hangs on one asks for its own.
    const avoidable = conditions.map((each) =>
      each.trigger === "failedSave" && save !== "none" ? { ...each, avoidedBy: save } : each,
    );
    return { action: "street.heal", choices: { amount, ...staking(avoidable) } };
  }
  if (effect === "other")
    return save === "none" ? undefined : { action: "street.save", choices: { ability: save, ...stakes } };
  if (save === "none") return { action: "street.damage", choices: { amount, lethal, ...stakes } };
  // Our ruling: a save halves a spell's damage, as it does that of Maleficence.
  return { action: "street.resist", choices: { ability: save, amount, lethal, ...stakes } };
}

export function impactRequests(impact: Impact, targets: readonly string[]): ActionRequest[] {
  const response = responseTo(impact);
  return targets.flatMap((uuid) =>
    response
      ? request(response.action, { uuid }, response.choices)
      : conditionRequests({ uuid }, impact.conditions ?? []),
  );
}

/** The total beside the dice. With no target named, the card offers it to whoever it turns out to hit. */
export function impactContent(
  impact: Impact,
  formula: string,
  targets: readonly string[],
  { one = false } = {},
): CardParts {
  const { effect, amount, lethal } = impact;
  const response = targets.length === 0 ? responseTo(impact) : undefined;
  return {
    reckoning: formula,
    // What can catch several may catch those of another game as well as its targets.
    harm: effect === "damage" && (targets.length === 0 || !one) ? amount : undefined,
    result: formula ? { text: localize(`totals.${effect}`, { count: amount }), tone: "plain" } : undefined,
    lines: lethal && effect === "damage" ? [localize("lethal.stated")] : [],
    offers: response
      ? [{ ...response, label: localize("applyTo"), limit: one ? 1 : undefined }]
      : conditionsOffer(targets.length === 0 ? (impact.conditions ?? []) : []),
  };
}
