// The kinds of choice that are lists of characters.
import * as v from "valibot";
import { type AnyAction, choiceFor } from "../actions/action";
import type { Choice, ChoiceTraits, Choosing } from "../actions/choice";
import type { Data } from "../data/json";
import { MAX_TARGETS } from "../data/limits";
import { localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";
import { isDoc } from "../world/lookup";
import { actorOptions, candidates, partyFirst, targeted } from "./candidates";

/** The uuids of different actors. */
export const ActorUuids = v.optional(
  v.pipe(
    v.array(v.string()),
    v.maxLength(MAX_TARGETS, () => localize("expected.targets", { max: MAX_TARGETS })),
    v.transform((uuids) => [...new Set(uuids)]),
  ),
  [],
);

export interface ActorsTraits extends ChoiceTraits<string[]> {
  /** Leaves the actor out. */
  others?: boolean;
  /** The dialog lets just one be picked. */
  one?: boolean;
  /** It starts with the tokens that the user has targeted. */
  fromTokens?: boolean;
  /** Who can be picked, given everyone that this user could. */
  among?(choosing: Choosing, everyone: ActorDoc[]): ActorDoc[];
}

/** Some characters of the action's game. */
export function actorsChoice(traits: ActorsTraits = {}): Choice<string[]> {
  const { others = false, one = false, fromTokens = false } = traits;
  const leftOut = ({ actor }: Choosing): ActorDoc | null => (others && isDoc(actor, "Actor") ? actor : null);
  return {
    suggest: (choosing) =>
      fromTokens ? targeted(choosing, leftOut(choosing)).slice(0, one ? 1 : Infinity) : undefined,
    ...traits,
    schema: ActorUuids,
    control(choosing, value) {
      const chosen = v.parse(v.fallback(ActorUuids, []), value);
      const everyone = candidates(choosing, chosen).filter(({ uuid }) => uuid !== leftOut(choosing)?.uuid);
      // An NPC most often aims at the party.
      const isFoe = fromTokens && isDoc(choosing.actor, "Actor") && !choosing.actor.hasPlayerOwner;
      const ordered = isFoe ? partyFirst(everyone) : everyone;
      const options = actorOptions(choosing.world, traits.among?.(choosing, ordered) ?? ordered);
      return { type: "pick", options, many: !one, empty: localize("targets.none") };
    },
  };
}

/** Whom the action is aimed at. They must be characters of its game, and a GM can overrule who they were. */
export function targetsChoice(traits: ActorsTraits = {}): Choice<string[]> {
  return {
    ...actorsChoice(traits),
    role: "targets",
    sharedLabel: traits.one ? "targets.one" : "targets.many",
  };
}

/** The targets of a step as it stands, or `undefined` if its action has none. */
export function targetsIn(action: AnyAction, choices: Data): string[] | undefined {
  const name = choiceFor(action, "targets");
  return name === undefined ? undefined : v.parse(v.fallback(ActorUuids, []), choices[name]);
}
