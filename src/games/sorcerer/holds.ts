// The number of Holds on someone is on their sheet. Each that an ability made has a condition too, for its source.
import * as v from "valibot";
import {
  type ActionCall,
  type Change,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  endConditionsEverywhere,
  startCondition,
  type World,
} from "../../engine";
import { asCharacter, type Character, type Demon, moveNumber, resetToZero } from "./characters";
import { labelOf } from "./strings";

/** A third Hold stops everything, so any more change nothing. */
export const MAX_HOLDS = 3;

const breaking = (hold: string): ActionCall => ({ action: "sorcerer.breakHold", choices: { hold } });

/** `demon` is the uuid of the one whose ability it is, which may have conferred it. */
export const HOLD: ConditionKind<{ demon: string }> = {
  kind: "sorcererHold",
  terms: v.object({ demon: v.string() }),
  look(_world, { id, name }, bearer) {
    // The number may have been cleared by hand.
    if (asCharacter(bearer).system.held === 0) return undefined;
    return { name, img: "systems/sorceries/icons/sorcerer/grab.svg", end: breaking(id) };
  },
  endWithoutSource: ({ id }) => breaking(id),
  onEnd: (_world, actor, ended) => [moveNumber(asCharacter(actor), "held", -ended.length)],
};

/** Our ruling: a Hold lasts only while whoever made it can act. */
export function startHold(world: World, victim: Character, holder: Character, demon = "", secret = false): Change[] {
  const hold = { name: labelOf("held"), source: holder.uuid, secret, terms: { demon } };
  const until = { rest: true, sourceFalls: true };
  return [moveNumber(victim, "held", 1), ...startCondition(world, victim, HOLD, { ...hold, until })];
}

export function endHoldsOn(actor: Character): Change[] {
  return [...resetToZero(actor, "held"), ...conditionsOn(actor, HOLD).flatMap(({ id }) => dropCondition(actor, id))];
}

/** Those made with a demon's ability: by anyone or, given a `holder`'s uuid, by them alone. */
export function endHoldsBy(world: World, demon: Demon, holder?: string): Change[] {
  return endConditionsEverywhere(
    world,
    ({ kind, terms, source }) => kind === HOLD.kind && terms.demon === demon.uuid && source === (holder ?? source),
  );
}
