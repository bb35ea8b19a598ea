import * as v from "valibot";
import type { Choice, Choosing } from "../actions/choice";
import { ActorUuids } from "../choices/actors";
import { allGameRules, rulesOfType, rulesWithId } from "../games/registry";
import { localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";

const GameId = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (id) => id === "" || rulesWithId(id) !== undefined,
      () => localize("expected.game"),
    ),
  ),
  "",
);

/** The id of the game that a shared action is for: its actor's, its first target's, or the first of all. */
export function gameChoice(): Choice<string> {
  return {
    schema: GameId,
    suggest({ world, screen, actor, choices }: Choosing<ActorDoc | null>) {
      const named = v
        .parse(v.fallback(ActorUuids, []), choices.targets)
        .flatMap((uuid) => findActor(world, uuid) ?? []);
      const actors = [...(actor ? [actor] : named), ...screen.targeted, ...world.all("Actor")];
      // A stash is of no game.
      const first = actors.find(({ type }) => rulesOfType(type));
      return (rulesOfType(first?.type ?? "") ?? allGameRules()[0])?.id;
    },
  };
}
