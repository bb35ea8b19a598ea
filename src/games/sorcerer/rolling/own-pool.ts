// Fills the roller's pool, from the roll's own recipe and all that bears on any roll.
import { type Change, isDead, set, setStatus, type World } from "../../../engine";
import { type Character, CONFUSED, nameOf, numberOf, resetToZero } from "../characters";
import { abilityPart, part, type PoolPart, type Side, sideOf, sizeOf } from "../pools/side";
import { warnIf } from "../strings";
import { needsWillRoll, severityOf, totalPenalties, toughnessOf } from "../wounds";
import { actionChoices } from "./choices";
import {
  type ActionRolling,
  bondDice,
  chosenBoost,
  extraDice,
  fatigueOf,
  perceptionPenalties,
  swordDice,
} from "./modifiers";
import { choicesIn, type PoolRecipe, type Rolling, type RollRules } from "./rules";

export interface OwnPool {
  side: Side;
  spends: Change[];
  warnings: string[];
  /** Damage has left no dice, so it takes a Will roll to act. */
  isEmptied: boolean;
}

/** A third Hold stops everything, so any more change nothing. */
export const MAX_HOLDS = 3;

export function ownPool(roll: RollRules, rolling: Rolling): OwnPool {
  const recipe = roll.pool(rolling);
  const choices = choicesIn(actionChoices, rolling.choices);
  return roll.isTest ? testPool(recipe, { ...rolling, choices }) : actionPool(recipe, { ...rolling, choices });
}

/** Our ruling: wounds don't reduce Humanity rolls, Grace rolls or the two Will rolls. */
function testPool({ base, extras = [] }: PoolRecipe, { world, actor, choices }: ActionRolling): OwnPool {
  const parts = [...base, part("boon", choices.boon), part("bonus", choices.bonus), ...extras];
  return { side: sideOf(world, actor, parts), spends: [], warnings: [], isEmptied: false };
}

function actionPool(recipe: PoolRecipe, rolling: ActionRolling): OwnPool {
  const { world, actor, target, choices } = rolling;
  const [extra, sword] = [extraDice(world, actor, choices), swordDice(rolling)];
  const boost = recipe.boost ?? chosenBoost(rolling);
  const fatigue = fatigueOf(actor, recipe.ability, boost);
  const parts = [
    ...recipe.base,
    part("boon", choices.boon),
    ...extra.parts,
    part("edge", numberOf(actor, "edge")),
    ...(recipe.extras ?? []),
    ...sword.parts,
    ...(boost ? [abilityPart(boost)] : []),
    ...fatigue.parts,
    ...(recipe.isPerceiving ? perceptionPenalties(rolling) : []),
    ...(target ? bondDice(actor, target) : []),
  ];

  const spends = [...extra.spends, ...sword.spends, ...fatigue.spends];
  // Text, "Demons": one Boost straight after another confuses.
  const isConfusing = boost !== undefined && actor.system.boosted;
  if (isConfusing) spends.push(setStatus(actor, CONFUSED, true));
  spends.push(...resetToZero(actor, "next", "edge", "willed"), set(actor, "system.boosted", boost !== undefined));

  const warnings = [...warnIf(isConfusing, "boosted"), ...hindrances(world, actor)];
  return { ...afterWounds(world, actor, parts), spends, warnings };
}

/** Text, "Combat": damage comes off every pool. If it leaves none, the dice that a Will roll has won are all there are. */
function afterWounds(world: World, actor: Character, parts: PoolPart[]): Pick<OwnPool, "side" | "isEmptied"> {
  const unhurt = sideOf(world, actor, parts);
  const [wounds, willed] = [totalPenalties(actor), numberOf(actor, "willed")];
  const needsWill = needsWillRoll(sizeOf(unhurt), wounds, toughnessOf(world, actor));
  if (needsWill && willed > 0) return { side: { ...unhurt, terms: [["willed", willed]] }, isEmptied: false };
  return { side: sideOf(world, actor, [...parts, part("wounds", -wounds)]), isEmptied: needsWill && willed === 0 };
}

/** Why this character shouldn't be acting at all. The table may know better. */
function hindrances(world: World, actor: Character): string[] {
  const name = nameOf(world, actor);
  const isDown = isDead(actor) || ["helpless", "dying"].includes(severityOf(world, actor));
  const holds = Math.min(MAX_HOLDS, numberOf(actor, "held"));
  return [...warnIf(isDown, "helpless", { name }), ...warnIf(holds, `held${holds}`, { name })];
}
