// Fills the roller's pool, from the roll's own recipe and all that bears on any roll.
import { adjust, type Change, type Chosen, isDead, ownItem, set, setStatus, type World } from "../../../engine";
import {
  type Character,
  CONFUSED,
  type Demon,
  isDemon,
  isSorcerer,
  nameOf,
  numberOf,
  resetToZero,
} from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import { isDemonOf } from "../demons/bonds";
import { fatiguePenalty } from "../demons/rules";
import { abilityPart, asPenalty, part, type PoolPart, type Side, sideOf, sizeOf } from "../pools/side";
import { scoreKey } from "../scores";
import { isInPlay } from "../setting/options";
import { houseValues } from "../setting/page";
import { refuse, warnIf } from "../strings";
import { needsWillRoll, severityOf, totalPenalties, toughnessOf } from "../wounds";
import { actionChoices, type extraDiceChoices } from "./choices";
import { choicesIn, type PoolRecipe, type Rolling, type RollRules } from "./rules";
import { carriableWins, dropWin } from "./victories";

/** Some of a pool, with what rolling it uses up. */
export interface PoolShare {
  parts: PoolPart[];
  spends: Change[];
}

export interface OwnPool {
  side: Side;
  spends: Change[];
  warnings: string[];
  /** Damage has left no dice, so it takes a Will roll to act. */
  isEmptied: boolean;
}

type ActionRolling = Rolling<Chosen<typeof actionChoices>>;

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

/** Bonus dice, the Price and carried victories. */
export function extraDice(
  world: World,
  actor: Character,
  { bonus, price, carry }: Chosen<typeof extraDiceChoices>,
): PoolShare {
  const parts = [part("bonus", bonus), part(scoreKey(world, actor, "price"), price ? -numberOf(actor, "price") : 0)];
  if (!carry) return { parts, spends: [] };
  const win = carriableWins(world, actor).find(({ id }) => id === carry) ?? refuse("carried");
  return { parts: [...parts, part("carry", win.dice)], spends: [dropWin(actor, win)] };
}

/** Sorcerer & Sword gives dice for a Token ("Sorcery"), and for a Price that is worse from then on ("Other Changes"). */
function swordDice({ world, actor, choices: { token, worsen } }: ActionRolling): PoolShare {
  if (!isInPlay(world, "sword")) return { parts: [], spends: [] };
  const parts = token ? [part("token", ownItem(actor, "sorcererToken", token).system.dice)] : [];
  if (!worsen || !isSorcerer(actor)) return { parts, spends: [] };
  return { parts: [...parts, part("worsen", houseValues(world).worsen)], spends: [adjust(actor, "system.price", 1)] };
}

function chosenBoost({ world, actor, choices }: ActionRolling): Ability | undefined {
  if (!choices.boost) return undefined;
  return strongestAbility(world, actor, "boost") ?? refuse("noAbility", { name: actor.name });
}

/** Each ability that is used tires its demon once more. A tired demon that uses none still bears its penalty. */
function fatigueOf(actor: Character, ability: Ability | undefined, boost: Ability | undefined): PoolShare {
  const penalty = (demon: Demon, uses: number): PoolPart =>
    part("fatigue", -fatiguePenalty(demon.system.fatigue + uses, numberOf(demon, "stamina")));
  if (!ability && !boost) return { parts: isDemon(actor) ? [penalty(actor, 0)] : [], spends: [] };
  const tired = [...new Set([ability, boost])].flatMap((used) => used?.demon ?? []);
  return {
    parts: tired.map((demon) => penalty(demon, 1)),
    spends: tired.map((demon) => adjust(demon, "system.fatigue", 1)),
  };
}

/** Text, "Demons": the target's Cloak, and a Daze on the roller, each take their Power off. */
function perceptionPenalties({ world, actor, target }: ActionRolling): PoolPart[] {
  const cloak = target && strongestAbility(world, target, "cloak");
  const dazed = numberOf(actor, "dazed");
  const daze = { label: "dazed", dice: -dazed, isSecret: dazed > 0 };
  return cloak ? [asPenalty(abilityPart(cloak)), daze] : [daze];
}

/** Our ruling: between a demon and its master, the Binding and any rebellion change the demon's pool, which is secret. */
export function bondDice(actor: Character, other: Character): PoolPart[] {
  if (!isDemonOf(actor, other)) return [];
  return [part("binding", -actor.system.binding), part("rebellion", actor.system.rebellion)];
}
