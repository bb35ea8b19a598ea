import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { type Change, create, set } from "../../../core/ledger/change";
import { publicName } from "../../../core/lookup";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { type Dice, dice, total } from "../../../dice/formula";
import { asCharacter, type Character } from "../characters";
import { combatantIn } from "../turns";

export function initiativeDice(actor: Character): Dice {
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
    const combat = game.combats.find(({ uuid }) => uuid === choices.combat) ?? refuse("street.refusals.noFight");
    const rolled = initiativeDice(actor);
    const combatant = combatantIn(combat, actor);
    const hasRolled = typeof combatant?.initiative === "number";
    return {
      facts: { body: rolled.bonus },
      roll: { dice: rolled },
      forecast: {
        spread: { label: t("street.actions.initiative.name"), dice: rolled },
        warnings: hasRolled ? [t("street.warnings.rolledAlready")] : [],
      },
      judge: (faces) => total(faces, rolled.bonus),
      resolve: (order) => ({ changes: [combatant ? set(combatant, "initiative", order) : join(combat, actor, order)] }),
    };
  },
  tell: ({ facts, verdict, insider }) => ({
    title: t("street.actions.initiative.name"),
    // The total less the die would give the score away.
    ...(insider ? { reckoning: t("street.actions.initiative.plus", facts) } : { hidesDice: true }),
    result: { text: t("street.actions.initiative.result", { total: verdict }), tone: "plain" },
  }),
});

function join(combat: Combat.Implementation, actor: Character, order: number): Change {
  const token = actor.token ?? combat.scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  return create("Combatant", combat, { name: publicName(actor), actorId: actor.id, initiative: order, ...place });
}
