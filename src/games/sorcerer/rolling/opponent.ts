// Whom a roll is aimed at. Our ruling: a roll meets one opponent.
import * as v from "valibot";
import {
  type ActorDoc,
  actorOptions,
  ActorUuids,
  candidates,
  type Choice,
  type Data,
  targeted,
  targetsChoice,
  type World,
} from "../../../engine";
import { asDemon, type Character, isDemon, pickedCharacters } from "../characters";
import { demonsOf } from "../demons/bonds";
import { passesForHuman } from "../demons/passing";
import { localize, localizeShared, refuse } from "../strings";
import { diceChoice, type Roller } from "./choices";
import type { RollRules } from "./rules";

/** The uuids that a choice holds, while it may still be unchecked. */
export function uuidsIn(value: unknown): string[] {
  return v.parse(v.fallback(ActorUuids, []), value);
}

/** Everyone else that this user could pick. A sorcerer can pick their own demons, wherever those are. */
export function othersInReach(choosing: Roller, chosen: readonly string[]): ActorDoc[] {
  const { world, actor } = choosing;
  const ownDemons = demonsOf(world, actor).map(({ uuid }) => uuid);
  return candidates(choosing, [...chosen, ...ownDemons]).filter(({ uuid }) => uuid !== actor.uuid);
}

interface OpponentTraits {
  among: "demons" | "anyone";
  /** A number of dice can stand in for them. */
  isOptional?: boolean;
  /** By default it starts with the token that the user has targeted. */
  ignoresTokens?: boolean;
}

/** Being listed as a demon would give away one that passes for human. */
function isKnownDemon({ world, user }: Roller, actor: unknown): boolean {
  return isDemon(actor) && (user.isGM || !passesForHuman(world, actor));
}

/** The first of the tokens that this user has targeted that would do. */
export function targetedOpponent(choosing: Roller, among: OpponentTraits["among"]): string[] {
  const fits = (uuid: string): boolean => among === "anyone" || isKnownDemon(choosing, choosing.world.find(uuid));
  return targeted(choosing, choosing.actor).filter(fits).slice(0, 1);
}

export function opponentChoice({ among, isOptional, ignoresTokens }: OpponentTraits): Choice<string[]> {
  return {
    ...targetsChoice({ label: among === "demons" ? "fields.demon" : "fields.opponent" }),
    suggest: (choosing: Roller) => (ignoresTokens || choosing.choices.against ? [] : targetedOpponent(choosing, among)),
    control(choosing: Roller, value) {
      const chosen = uuidsIn(value);
      const pickable = othersInReach(choosing, chosen).filter(
        (each) => among === "anyone" || isKnownDemon(choosing, each),
      );
      const options = actorOptions(choosing.world, pickable);
      // A radio button can't be unticked, so once someone is picked there is a way back to nobody.
      if (isOptional && chosen.length > 0) options.push({ value: "", label: localize("nobody") });
      return { type: "pick", options, many: false, empty: localizeShared("targets.none") };
    },
  };
}

/** A number of dice in place of an opponent. */
export const againstChoice = diceChoice({ when: ({ choices }) => uuidsIn(choices.targets).length === 0 });

export const opponentOrDiceChoices = {
  targets: opponentChoice({ among: "anyone", isOptional: true }),
  against: againstChoice,
};

/** For a test, which a demon may have brought about. */
export const demonOrDiceChoices = {
  targets: opponentChoice({ among: "demons", isOptional: true, ignoresTokens: true }),
  against: againstChoice,
};

export function checkHasTarget({ needsTarget }: RollRules, hasTarget: boolean): void {
  if (needsTarget && !hasTarget) refuse(needsTarget === "demon" ? "pickDemon" : "oneTarget");
}

/** The one character that these choices aim at, if any. Refuses those whom the roll won't have. */
export function opponentIn(world: World, actor: Character, roll: RollRules, choices: Data): Character | undefined {
  const [target, extra] = pickedCharacters(world, uuidsIn(choices.targets));
  if (extra || target?.uuid === actor.uuid) refuse("oneTarget");
  checkHasTarget(roll, target !== undefined);
  return roll.needsTarget === "demon" ? asDemon(target) : target;
}
