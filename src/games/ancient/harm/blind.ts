import { defineAction, defineConsequence, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { localize } from "../strings";
import { blindFor, restoreSight } from "./blindness";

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
  judge: ({ choices }) => choices.turns,
  resolve: ({ actor, verdict }) => ({ changes: [changeSight(actor, verdict)] }),
  cardContent: ({ verdict: count }) => ({
    title: count > 0 ? localize("actions.blind.title", { count }) : localize("actions.blind.over"),
  }),
});
