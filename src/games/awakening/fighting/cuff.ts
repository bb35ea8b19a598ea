import * as v from "valibot";
import {
  type ActionRequest,
  automaticRequest,
  basis,
  carriedBy,
  carriedInUse,
  type Choosing,
  conditionRequests,
  defineAction,
  type FieldOption,
  itemChoice,
  itemsOf,
  ownItem,
  pendingConditions,
  type Trigger,
  triggeredBy,
} from "../../../engine";
import type { Character, Keepsake } from "../characters";
import { broughtRows } from "../conditions/rows";
import { approachChoices } from "../rolling/choices";
import { checkOneOpponent, opponentChoice, opposedContent, opposedRoll } from "../rolling/opposed";
import { Stake, type StakeRules, whyTargetDead } from "../rolling/stakes";
import { localize } from "../strings";
import { attackFacts, attackOutcome, attackPreview, attackSnapshot } from "./attacks";

const BARE_HANDS_DAMAGE = 1;

/** An Item that adds damage, or that brings something on a hit. */
export function isWeapon(item: Keepsake): boolean {
  const marksOnHit = carriedBy(item).some(({ trigger }) => trigger === "hit");
  return item.type === "awakeningItem" && (item.system.damage > 0 || marksOnHit);
}

function weaponOptions({ actor }: Choosing<Character>): FieldOption[] {
  const weapons = itemsOf(actor, "awakeningItem").filter(isWeapon);
  const options = weapons.map(({ id, name, system }) => ({
    value: id,
    label: name,
    hint: localize("weapon", { count: system.damage }),
  }));
  return weapons.length > 0 ? [{ value: "", label: localize("unarmed") }, ...options] : [];
}

/** Text, "Fighting Abilities": an opposed roll for 1 damage, and more with a weapon. */
export const cuff = defineAction({
  ...opposedRoll("cuff"),
  choices: { ...approachChoices("nerve"), item: itemChoice({ options: weaponOptions }), targets: opponentChoice },
  facts: { ...attackFacts, damage: v.number(), conditions: Stake.entries.conditions },

  check(attacking) {
    if (attacking.choices.targets.length > 0) checkOneOpponent(attacking);
  },

  snapshot(attacking) {
    const { actor, choices } = attacking;
    const weapon = choices.item ? ownItem(actor, "awakeningItem", choices.item) : undefined;
    const damage = Math.max(0, BARE_HANDS_DAMAGE + (weapon?.system.damage ?? 0) + actor.system.modifiers.damage);
    const carried = carriedInUse(weapon);
    const conditions =
      carried && pendingConditions(carried, { game: "awakening", source: actor.uuid, origin: weapon?.name });
    const { facts, scores, ...attack } = attackSnapshot("cuff", attacking, damage);
    return {
      ...attack,
      facts: { ...facts, damage, conditions },
      scores: [...scores, basis(actor, "system.modifiers.damage")],
    };
  },

  preview(attacking) {
    const { damage, conditions } = attacking.facts;
    return attackPreview(
      "cuff",
      attacking,
      [localize("actions.cuff.note", { count: damage })],
      broughtRows(conditions),
    );
  },

  resolve(step) {
    const { damage, conditions } = step.facts;
    return attackOutcome("cuff", step, { damage, conditions });
  },

  cardContent(step) {
    const [content, { damage }] = [opposedContent("cuff", step), step.facts];
    if (step.choices.targets.length > 0) return content;
    return { ...content, lines: [localize("actions.cuff.note", { count: damage })], harm: damage };
  },
});

/** Our ruling: a weapon marks its user and its target once the blow is settled, whoever wins. */
function marks({ actor, targets, conditions = [] }: Stake, ...onTargets: Trigger[]): ActionRequest[] {
  return [
    ...targets.flatMap((uuid) => conditionRequests({ uuid }, triggeredBy(conditions, ...onTargets))),
    ...conditionRequests({ uuid: actor }, triggeredBy(conditions, "user")),
  ];
}

export const cuffStakes: StakeRules = {
  won: (stake) => ({
    requests: [
      ...stake.targets.map((uuid) => automaticRequest("awakening.harm", { uuid }, { amount: stake.damage })),
      ...marks(stake, "targets", "hit"),
    ],
  }),
  lost: (stake) => ({ requests: marks(stake, "targets") }),
  lapses: whyTargetDead,
};
