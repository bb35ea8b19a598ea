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
import { holdsHanded } from "../things/goods";
import type { TokenDoc } from "../world/documents";
import { storedValue } from "../world/values";
import { gameChoice } from "./game-choice";

/** The clock runs it when their fight has gone. Whoever still holds something that they were handed stays. */
export const clearAway = defineDicelessAction({
  id: "core.clearAway",
  gmOnly: true,
  actor: nobody,
  choices: { actors: referencesChoice(), game: gameChoice() },
  facts: { count: v.number(), staying: v.optional(v.array(v.string()), []) },
  gameFor: ({ game }) => game,
  plan({ world, choices }) {
    const over = findTargets(world, choices.actors).filter((actor) => storedValue(actor, CROWD_OF) && !actor.token);
    if (over.length === 0) refuse("refusals.noTargets");
    const staying = over.filter((actor) => holdsHanded(world, actor));
    const actors = over.filter((actor) => !staying.includes(actor));
    const isTheirs = ({ actorId }: TokenDoc): boolean => actors.some(({ id }) => id === actorId);
    const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents.filter(isTheirs));
    const combatants = actors.flatMap((actor) => combatantsOf(world, actor));
    return {
      facts: { count: actors.length, staying: staying.map(({ name }) => name) },
      unshared: true,
      changes: [...combatants, ...tokens, ...actors].map(remove),
    };
  },
  cardContent: ({ facts: { count, staying } }) => ({
    title: actionName("core.clearAway"),
    lines: [
      count > 0 ? localize("crowds.cleared", { count }) : undefined,
      ...staying.map((name) => localize("things.sheetStays", { name })),
    ],
  }),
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
