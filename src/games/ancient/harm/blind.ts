import { conditionsOn, defineAction, defineConsequence, refusing, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, BLINDED, type Character } from "../characters";
import { localize } from "../strings";
import { blindFor, BLINDNESS, restoreSight } from "./blindness";

function whyNeedless({ actor, choices }: { actor: Character; choices: { turns: number } }): string | undefined {
  const isBlind = actor.statuses.has(BLINDED) || conditionsOn(actor, BLINDNESS).length > 0;
  return choices.turns === 0 && !isBlind ? localize("lapses.sighted") : undefined;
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
  lapses: whyNeedless,
  check: refusing(whyNeedless),
  judge: ({ choices }) => choices.turns,
  resolve: ({ actor, verdict }) => ({ changes: [changeSight(actor, verdict)] }),
  cardContent: ({ choices: { turns }, verdict: count }) => ({
    title: count > 0 || turns > 0 ? localize("actions.blind.title", { count }) : localize("actions.blind.over"),
  }),
});
