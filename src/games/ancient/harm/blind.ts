import { conditionsOn, defineAction, defineConsequence, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, BLINDED, type Character } from "../characters";
import { localize, refuseShared } from "../strings";
import { blindFor, BLINDNESS, restoreSight } from "./blindness";

function canSee(actor: Character): boolean {
  return !actor.statuses.has(BLINDED) && conditionsOn(actor, BLINDNESS).length === 0;
}

const changeSight = defineConsequence((world, actor: Character, turns: number) => ({
  changes: turns > 0 ? blindFor(world, actor, turns) : restoreSight(world, actor),
}));

/** Destruction's Flash, for those who stood close by. With no turns, it gives sight back. */
export const blind = defineAction({
  id: "ancient.blind",
  passive: true,
  actor: asCharacter,
  choices: { turns: withoutControl(wholeChoice({ default: 1 })) },
  verdicts: "number",
  lapses: ({ actor, choices }) => (choices.turns === 0 && canSee(actor) ? localize("lapses.sighted") : undefined),
  check({ actor, choices }) {
    if (choices.turns === 0 && canSee(actor)) refuseShared("ancient.lapses.sighted");
  },
  judge: ({ choices }) => choices.turns,
  resolve: ({ actor, verdict }) => ({ changes: [changeSight(actor, verdict)] }),
  cardContent: ({ choices: { turns }, verdict: count }) => ({
    title: count > 0 || turns > 0 ? localize("actions.blind.title", { count }) : localize("actions.blind.over"),
  }),
});
