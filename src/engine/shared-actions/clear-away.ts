// What becomes of a crowd once its fight is over.
import * as v from "valibot";
import { actionName, anyone, nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { remove, set } from "../changes/change";
import { findTargets } from "../choices/candidates";
import { referencesChoice } from "../choices/values";
import { CROWD_FIGHT, CROWD_OF, fightToGoWith } from "../fights/crowds";
import { combatantsOf } from "../fights/fights";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { TokenDoc } from "../world/documents";
import { storedValue } from "../world/values";
import { gameChoice } from "./game-choice";

/** The clock runs it when their fight has gone. */
export const clearAway = defineDicelessAction({
  id: "core.clearAway",
  gmOnly: true,
  actor: nobody,
  choices: { actors: referencesChoice(), game: gameChoice() },
  facts: { count: v.number() },
  gameFor: ({ game }) => game,
  plan({ world, choices }) {
    const actors = findTargets(world, choices.actors).filter((actor) => storedValue(actor, CROWD_OF) && !actor.token);
    if (actors.length === 0) refuse("refusals.noTargets");
    const isTheirs = ({ actorId }: TokenDoc): boolean => actors.some(({ id }) => id === actorId);
    const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents.filter(isTheirs));
    const combatants = actors.flatMap((actor) => combatantsOf(world, actor));
    return {
      facts: { count: actors.length },
      unshared: true,
      changes: [...combatants, ...tokens, ...actors].map(remove),
    };
  },
  cardContent: ({ facts }) => ({ title: actionName("core.clearAway"), lines: [localize("crowds.cleared", facts)] }),
});

/** One of a crowd stays when its fight is over. */
export const keep = defineDicelessAction({
  id: "core.keep",
  gmOnly: true,
  actor: anyone,
  choices: { game: gameChoice() },
  gameFor: ({ game }) => game,
  plan({ actor }) {
    if (!fightToGoWith(actor)) refuse("crowds.keptAlready", { name: actor.name });
    return { unshared: true, changes: [set(actor, CROWD_FIGHT, "")] };
  },
  cardContent: () => ({ title: actionName("core.keep"), lines: [localize("crowds.kept")] }),
});
