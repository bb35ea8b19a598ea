// What adds dice to a pool or takes them away, whatever the roll.
import { adjust, basis, type Change, type Chosen, ownItem, type World } from "../../../engine";
import { type Character, type Demon, hasVeiledWounds, isDemon, isSorcerer, numberOf } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import { isDemonOf } from "../demons/bonds";
import { fatiguePenalty } from "../demons/rules";
import { abilityPart, asPenalty, part, type PoolPart } from "../pools/side";
import { scoreKey } from "../scores";
import { isInPlay } from "../setting/options";
import { houseValues } from "../setting/page";
import { refuse } from "../strings";
import { totalPenalties } from "../wounds";
import type { actionChoices, extraDiceChoices } from "./choices";
import type { Rolling } from "./rules";
import { carriableWins, dropWin } from "./victories";

/** Some of a pool, with what rolling it uses up. */
export interface PoolShare {
  parts: PoolPart[];
  spends: Change[];
}

export type ActionRolling = Rolling<Chosen<typeof actionChoices>>;

export const MODIFIERS = ["rolls", "attacks", "defence", "rituals", "noticing"] as const;

/** What conditions and effects add to all rolls, and to each of the `kinds` that this one is. */
export function modifierParts(
  actor: Character,
  kinds: Partial<Record<(typeof MODIFIERS)[number], boolean>> = {},
): PoolPart[] {
  return MODIFIERS.filter((key) => key === "rolls" || kinds[key]).map((key) => ({
    ...part(`modifiers.${key}`, numberOf(actor, `modifiers.${key}`)),
    scores: [basis(actor, `system.modifiers.${key}`)],
  }));
}

/** Bonus dice, the Price and carried victories. */
export function extraDice(
  world: World,
  actor: Character,
  { bonus, price, carry }: Chosen<typeof extraDiceChoices>,
): PoolShare {
  const parts = [part("bonus", bonus)];
  if (price)
    parts.push({
      ...part(scoreKey(world, actor, "price"), -numberOf(actor, "price")),
      scores: [basis(actor, "system.price")],
    });
  if (!carry) return { parts, spends: [] };
  const win = carriableWins(world, actor).find(({ id }) => id === carry) ?? refuse("carried");
  return { parts: [...parts, part("carry", win.dice)], spends: [dropWin(actor, win)] };
}

/** Sorcerer & Sword gives dice for a Token ("Sorcery"), and for a Price that is worse from then on ("Other Changes"). */
export function swordDice({ world, actor, choices: { token, worsen } }: ActionRolling): PoolShare {
  if (!isInPlay(world, "sword")) return { parts: [], spends: [] };
  const parts = token ? [part("token", ownItem(actor, "sorcererToken", token).system.dice)] : [];
  if (!worsen || !isSorcerer(actor)) return { parts, spends: [] };
  return { parts: [...parts, part("worsen", houseValues(world).worsen)], spends: [adjust(actor, "system.price", 1)] };
}

export function chosenBoost({ world, actor, choices }: ActionRolling): Ability | undefined {
  if (!choices.boost) return undefined;
  return strongestAbility(world, actor, "boost") ?? refuse("noAbility", { name: actor.name });
}

/** Each ability that is used tires its demon once more. A tired demon that uses none still bears its penalty. */
export function fatigueOf(actor: Character, ability: Ability | undefined, boost: Ability | undefined): PoolShare {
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
export function perceptionPenalties({ world, actor, target }: ActionRolling): PoolPart[] {
  const cloak = target && strongestAbility(world, target, "cloak");
  const dazed = numberOf(actor, "dazed");
  const daze = { label: "dazed", dice: -dazed, isSecret: dazed > 0 };
  return cloak ? [asPenalty(abilityPart(cloak)), daze] : [daze];
}

/** Our ruling: between a demon and its master, the Binding and any rebellion change the demon's pool, which is secret. */
export function bondDice(actor: Character, other: Character): PoolPart[] {
  if (!isDemonOf(actor, other)) return [];
  const { binding, rebellion, pact, fed } = actor.system;
  return [part("binding", -binding), part("rebellion", rebellion), part("concession", Number(pact !== "" && !fed))];
}

/** The penalty for wounds on a pool that starts from these `scores`. Our ruling: Humanity and Grace bear none. */
export function woundsPart(actor: Character, scores: readonly PoolPart[]): PoolPart {
  const dice = scores.every(({ isOfSoul }) => isOfSoul) ? 0 : -totalPenalties(actor);
  // Only whoever bears a veiled wound needs to know its size.
  return { label: "wounds", dice, isSecret: dice < 0 && hasVeiledWounds(actor) && !actor.hasPlayerOwner };
}

export function frightPart(actor: Character): PoolPart {
  const shaken = numberOf(actor, "shaken");
  return { label: "shaken", dice: -shaken, isSecret: shaken > 0 };
}
