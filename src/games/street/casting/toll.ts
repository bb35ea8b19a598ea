import * as v from "valibot";
import { parseDice, total } from "../../../dice";
import {
  adjust,
  automaticRequest,
  dataChoice,
  defineAction,
  lapsesWithDeath,
  request,
  storedNumber,
} from "../../../engine";
import { asCharacter, MANA } from "../characters";
import { Toll, tollText } from "../grimoires/tolls";
import { localize } from "../strings";

/** What a catastrophe takes from one character. Our ruling: each rolls their own damage, and a save avoids all of it. */
export const toll = defineAction({
  id: "street.toll",
  passive: true,
  followUp: true,
  actor: asCharacter,
  choices: { toll: dataChoice(Toll) },
  facts: { paysMana: v.boolean() },
  verdicts: "number",
  rowKey: (choices) => choices.toll,
  lapses: lapsesWithDeath,
  snapshot: ({ actor, choices: { toll } }) => ({
    facts: { paysMana: toll.mana > 0 && (storedNumber(actor, MANA) > 0 || !toll.damage) },
  }),
  dice({ choices, facts }) {
    const rolled = !facts.paysMana && parseDice(choices.toll.damage);
    return rolled ? { dice: rolled } : undefined;
  },
  judge: ({ choices: { toll }, facts, faces }) =>
    facts.paysMana ? toll.mana : Math.max(0, total(faces, parseDice(toll.damage)?.bonus)),
  resolve({ actor, choices, facts, verdict: amount }) {
    const { save: ability } = choices.toll;
    if (facts.paysMana) return { changes: [adjust(actor, MANA, -amount)] };
    const harm =
      ability === "none"
        ? automaticRequest("street.damage", actor, { amount })
        : request("street.resist", actor, { ability, amount, avoids: true });
    return { requests: [harm] };
  },
  cardContent: ({ choices, facts, verdict: amount }) => ({
    title: tollText(choices.toll),
    result: {
      text: facts.paysMana ? localize("toll.mana", { mana: amount }) : localize("totals.damage", { count: amount }),
      tone: "bad",
    },
  }),
});
