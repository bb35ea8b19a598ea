import * as v from "valibot";
import type { Choice, Choosing } from "../actions/choice";
import { ActorUuids } from "../choices/actors";
import { referenceChoice } from "../choices/values";
import { allGameRules, rulesOfType } from "../games/registry";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";

/** The id of the game that a shared action is for: its actor's, its first target's, or the first of all. */
export function gameChoice(): Choice<string> {
  return referenceChoice({
    suggest({ world, screen, actor, choices }: Choosing<ActorDoc | null>) {
      const named = v
        .parse(v.fallback(ActorUuids, []), choices.targets)
        .flatMap((uuid) => findActor(world, uuid) ?? []);
      const [first] = [...(actor ? [actor] : named), ...screen.targeted, ...world.all("Actor")];
      return (rulesOfType(first?.type ?? "") ?? allGameRules()[0])?.id;
    },
  });
}
