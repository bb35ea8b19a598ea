import { defineDicelessAction } from "../actions/diceless";
import { referenceChoice, required, wholeChoice, withoutControl } from "../choices/values";
import { MAX_WHOLE } from "../data/limits";
import { actorTraits, valueLabel } from "../games/registry";
import { refuse } from "../text/refusal";
import { boundsOf, numberAt } from "../world/values";

export function isOurBar(actor: { type: string } | null, bar: string): boolean {
  return actor !== null && (actorTraits(actor.type).bars?.includes(bar) ?? false);
}

export function barLabel(gameId: string, bar: string): string {
  return valueLabel(gameId, `${bar}.value`) ?? bar;
}

/** Moves a resource that has no rule of its own, within its bounds. */
export const moveBar = defineDicelessAction({
  id: "core.moveBar",
  passive: true,
  actor: (actor) => actor ?? refuse("refusals.notAnActor"),
  choices: {
    game: required(referenceChoice()),
    bar: required(referenceChoice()),
    by: required(withoutControl(wholeChoice({ min: -MAX_WHOLE }))),
  },
  gameFor: ({ game }) => game,
  plan({ actor, choices: { bar, by } }) {
    if (!isOurBar(actor, bar)) refuse("refusals.noSuchBar", { name: actor.name, bar });
    const path = `system.${bar}.value`;
    const room = Math.max(0, boundsOf(actor, path).ceiling - numberAt(actor, path));
    // That someone has such a resource at all may be a secret.
    return { changes: [{ kind: "adjust", doc: actor.uuid, path, by: Math.min(by, room) }], secret: true };
  },
  cardContent: ({ choices }) => ({ title: barLabel(choices.game, choices.bar) }),
});
