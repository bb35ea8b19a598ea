import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { combatantIn, takePlace } from "../../../core/fights";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { type Dice, dice, total } from "../../../dice/formula";
import { asCharacter, type Character } from "../characters";

function initiativeDice(actor: Character): Dice {
  return dice(1, 20, Math.round(actor.system.abilities.body));
}

/** Rolls for turn order, and joins the fight if need be, with or without a token. */
export const initiative = defineAction({
  id: "street.initiative",
  choices: { combat: v.optional(v.string(), "") },
  facts: { body: v.number() },
  verdicts: "number",
  subject: asCharacter,
  suggest: () => ({ combat: game.combat?.uuid ?? "" }),
  prepare(actor, choices) {
    const combat = game.combats.find(({ uuid }) => uuid === choices.combat) ?? refuse("refusals.noFight");
    const rolled = initiativeDice(actor);
    const hasRolled = typeof combatantIn(combat, actor)?.initiative === "number";
    return {
      facts: { body: rolled.bonus },
      roll: { dice: rolled, hidden: !actor.hasPlayerOwner },
      forecast: {
        spread: { label: t("street.actions.initiative.name"), dice: rolled },
        warnings: hasRolled ? [t("street.warnings.rolledAlready")] : [],
      },
      judge: (faces) => total(faces, rolled.bonus),
      resolve: (order) => ({ changes: [takePlace(combat, actor, order)] }),
    };
  },
  tell: ({ facts, verdict, insider }) => ({
    title: t("street.actions.initiative.name"),
    // The total less the die would give the score away.
    ...(insider ? { reckoning: t("street.actions.initiative.plus", facts) } : { dice: [] }),
    result: { text: t("street.actions.initiative.result", { total: verdict }), tone: "plain" },
  }),
});
