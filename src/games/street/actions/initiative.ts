import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import { combatantIn, fightInView, findFight, takePlace } from "../../../core/fights";
import { dice, type Dice, total } from "../../../dice/formula";
import { asCharacter, type Character } from "../characters";
import { say, warnIf } from "../words";

function initiativeDice(actor: Character): Dice {
  return dice(1, 20, Math.round(actor.system.abilities.body));
}

/** Rolls for turn order, and joins the fight if need be, with or without a token. */
export const initiative = defineAction({
  id: "street.initiative",
  choices: { combat: idChoice },
  facts: { body: v.number() },
  verdicts: "number",
  subject: asCharacter,
  suggest: fightInView,
  prepare(actor, choices) {
    const combat = findFight(choices.combat);
    const rolled = initiativeDice(actor);
    const hasRolled = typeof combatantIn(combat, actor)?.initiative === "number";
    return {
      facts: { body: rolled.bonus },
      roll: { dice: rolled, hidden: !actor.hasPlayerOwner },
      forecast: {
        spread: { label: say("actions.initiative.name"), dice: rolled },
        warnings: warnIf(hasRolled, "rolledAlready"),
      },
      judge: (faces) => total(faces, rolled.bonus),
      resolve: (order) => ({ changes: [takePlace(combat, actor, order)] }),
    };
  },
  tell: ({ facts, verdict, insider }) => ({
    title: say("actions.initiative.name"),
    // The total less the die would give the score away.
    ...(insider ? { reckoning: say("actions.initiative.plus", facts) } : { dice: [] }),
    result: { text: say("actions.initiative.result", { total: verdict }), tone: "plain" },
  }),
});
