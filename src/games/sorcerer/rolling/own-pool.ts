// Fills the roller's pool, from the roll's own recipe and all that bears on any roll.
import { type Basis, type Change, set, setStatus, type World } from "../../../engine";
import { type Character, CONFUSED, endNextActionPenalties, nameOf, numberOf, resetToZero } from "../characters";
import { MAX_HOLDS } from "../holds";
import { abilityPart, part, type PoolPart, scoresOf, type Side, sideOf, sizeOf } from "../pools/side";
import { warnIf } from "../strings";
import { isHelpless, needsWillRoll, toughnessOf } from "../wounds";
import { actionChoices } from "./choices";
import {
  type ActionRolling,
  bondDice,
  chosenBoost,
  extraDice,
  fatigueOf,
  frightPart,
  modifierParts,
  perceptionPenalties,
  swordDice,
  woundsPart,
} from "./modifiers";
import { choicesIn, type PoolRecipe, type Rolling, type RollRules } from "./rules";

export interface OwnPool {
  side: Side;
  scores: Basis[];
  spends: Change[];
  warnings: string[];
  /** Damage has left no dice. It takes a Will roll to act or, for the helpless, nothing will do. */
  lack?: "emptied" | "helpless";
}

export function ownPool(roll: RollRules, recipe: PoolRecipe, rolling: Rolling): OwnPool {
  const choices = choicesIn(actionChoices, rolling.choices);
  return roll.isTest ? testPool(recipe, { ...rolling, choices }) : actionPool(roll, recipe, { ...rolling, choices });
}

/** Our ruling: wounds don't reduce Humanity rolls, Grace rolls or the two Will rolls. */
function testPool({ base, extras = [] }: PoolRecipe, { world, actor, choices }: ActionRolling): OwnPool {
  const parts = [...base, part("boon", choices.boon), part("bonus", choices.bonus), ...extras, ...modifierParts(actor)];
  return { side: sideOf(world, actor, parts), scores: scoresOf(parts), spends: [], warnings: [] };
}

function actionPool(roll: RollRules, recipe: PoolRecipe, rolling: ActionRolling): OwnPool {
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
    ...modifierParts(actor, { attacks: roll.isHostile, rituals: roll.isRitual, noticing: recipe.isPerceiving }),
  ];

  const spends = [...extra.spends, ...sword.spends, ...fatigue.spends];
  // Text, "Demons": one Boost straight after another confuses.
  const isConfusing = boost !== undefined && actor.system.boosted;
  if (isConfusing) spends.push(setStatus(actor, CONFUSED, true));
  spends.push(...endNextActionPenalties(actor), ...resetToZero(actor, "edge", "willed"));
  spends.push(set(actor, "system.boosted", boost !== undefined));

  const warnings = [...warnIf(isConfusing, "boosted"), ...holdWarnings(world, actor)];
  return {
    ...afterWounds(world, actor, parts, woundsPart(actor, recipe.base)),
    scores: scoresOf(parts),
    spends,
    warnings,
  };
}

/** Text, "Combat": damage comes off every pool. If it leaves none, the dice that a Will roll has won are all there are. */
function afterWounds(
  world: World,
  actor: Character,
  parts: PoolPart[],
  wounds: PoolPart,
): Pick<OwnPool, "side" | "lack"> {
  const unhurt = sideOf(world, actor, parts);
  // Fright is no damage, so it never calls for the Will roll.
  const side = sideOf(world, actor, [...parts, wounds, frightPart(actor)]);
  if (wounds.dice === 0 || sizeOf(unhurt) + wounds.dice >= 1) return { side };
  if (isHelpless(world, actor)) return { side, lack: "helpless" };
  if (!needsWillRoll(sizeOf(unhurt), -wounds.dice, toughnessOf(world, actor))) return { side };

  const willed = { label: "willed", dice: numberOf(actor, "willed"), isSecret: unhurt.secret };
  return willed.dice > 0 ? { side: sideOf(world, actor, [willed, frightPart(actor)]) } : { side, lack: "emptied" };
}

/** The Holds that stop only some actions. The table says which. */
function holdWarnings(world: World, actor: Character): string[] {
  const holds = numberOf(actor, "held");
  return warnIf(holds > 0 && holds < MAX_HOLDS, `held${holds}`, { name: nameOf(world, actor) });
}
