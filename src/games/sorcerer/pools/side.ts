// One side of an opposed roll, and the parts that its pool is made of.
import * as v from "valibot";
import { type Basis, basis, type Visibility, type World } from "../../../engine";
import { type Character, gmOnlyIf, isDemon, nameOf } from "../characters";
import type { Ability } from "../demons/abilities";
import { numbersBehind, rollablesOf, type Score, scoreKey, scoreOf } from "../scores";
import { localize, refuse } from "../strings";

export const Side = v.object({
  name: v.string(),
  /** Each is a key for `labelOf`, with its dice. */
  terms: v.array(v.tuple([v.string(), v.number()])),
  /** Players see neither its terms nor its dice. */
  secret: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

/** Some dice of a pool or, below 0, a penalty. */
export interface PoolPart {
  label: string;
  dice: number;
  /** It comes of a demon's scores, which makes the whole pool a secret. */
  isSecret?: boolean;
  /** It is Humanity or lent Grace, which no wound touches. */
  isOfSoul?: boolean;
  /** The numbers that it was read from, so that the conditions on those can be named. */
  scores?: Basis[];
}

export function part(label: string, dice: number): PoolPart {
  return { label, dice };
}

export function scoresOf(parts: readonly PoolPart[]): Basis[] {
  return parts.flatMap(({ scores = [] }) => scores);
}

function traitsOf(world: World, actor: Character, score: string): Omit<PoolPart, "label" | "dice"> {
  const isOfSoul = !isDemon(actor) && ["humanity", "power", "grace"].includes(score);
  return { isSecret: score === "grace", isOfSoul, scores: numbersBehind(world, actor, score) };
}

export function scorePart(world: World, actor: Character, score: Score): PoolPart {
  return { label: scoreKey(world, actor, score), dice: scoreOf(world, actor, score), ...traitsOf(world, actor, score) };
}

/** The score or the Past that a user has picked. */
export function chosenPart(world: World, actor: Character, id: string): PoolPart {
  const { term, dice } = rollablesOf(world, actor).find(({ value }) => value === id) ?? refuse("noScore", { id });
  return { label: term, dice, ...traitsOf(world, actor, id) };
}

export function abilityPart({ item, demon, power }: Ability): PoolPart {
  const scores = demon && !item.system.dice ? [basis(demon, "system.power")] : [];
  return { label: item.name, dice: power, isSecret: demon !== undefined, scores };
}

export function asPenalty(taken: PoolPart): PoolPart {
  return { ...taken, dice: -taken.dice };
}

/** Parts with no dice go unmentioned, except for the first. */
export function sideOf(world: World, actor: Character, parts: readonly PoolPart[]): Side {
  return {
    name: nameOf(world, actor),
    terms: parts.filter(({ dice }, index) => index === 0 || dice !== 0).map(({ label, dice }) => [label, dice]),
    secret: isDemon(actor) || parts.some(({ isSecret }) => isSecret),
  };
}

/** Some dice in place of an opponent, such as one of the roller's own scores. */
export function facelessSide({ label, dice, isSecret = false }: PoolPart): Side {
  return { name: localize("results.opposition"), terms: [[label, dice]], secret: isSecret };
}

export function sizeOf({ terms }: Side): number {
  return terms.reduce((sum, [, dice]) => sum + dice, 0);
}

export function sideVisibility({ secret }: Side): Visibility {
  return gmOnlyIf(secret);
}
