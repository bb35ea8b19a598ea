import * as v from "valibot";
import { parseDice, total } from "../../../dice";
import {
  adjust,
  automaticRequest,
  dataChoice,
  defineAction,
  defineConsequence,
  lapsesWithDeath,
  type Offer,
  only,
  type Ref,
  request,
  storedNumber,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter, type Character, MANA } from "../characters";
import { Toll, tollText } from "../grimoires/tolls";
import { saveTitle } from "../saves/saving";
import { localize } from "../strings";

const drain = defineConsequence((_world, victim: Character, amount: number) => {
  const lost = Math.min(amount, storedNumber(victim, MANA));
  return { facts: { lost }, changes: [adjust(victim, MANA, -lost)] };
});

/** What a catastrophe takes from one character. Our ruling: each rolls their own damage, and a save avoids all of it. */
export const toll = defineAction({
  id: "street.toll",
  passive: true,
  followUp: true,
  actor: asCharacter,
  choices: { toll: dataChoice(Toll) },
  facts: { paysMana: v.boolean(), lost: v.optional(v.number()) },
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
    if (facts.paysMana) return { changes: [drain(actor, amount)] };
    const harm =
      ability === "none"
        ? automaticRequest("street.damage", actor, { amount })
        : request("street.resist", actor, { ability, amount, avoids: true });
    return { requests: [harm] };
  },
  cardContent({ actor, choices: { toll }, facts: { paysMana, lost }, verdict: amount }) {
    // A GM may have overruled the toll to nothing.
    const hadNone = lost === 0 && amount > 0;
    const taken = hadNone ? localize("toll.noMana") : localize("toll.mana", { mana: lost ?? amount });
    // How much an NPC lost would tell how much they had.
    const mana = only(thoseWhoKnow(actor), taken, localize("toll.manaUpTo", { mana: amount }));
    return {
      title: toll.damage ? tollText(toll) : localize("actions.toll.name"),
      result: { text: paysMana ? mana : localize("totals.damage", { count: amount }), tone: "bad" },
      offers: hadNone ? only(thoseWhoKnow(actor), saveOffers(actor, toll), []) : undefined,
    };
  },
});

/** For someone with no Mana to pay. With no damage to avoid, the table says what the save decides. */
function saveOffers({ uuid }: Ref, { save: ability, damage }: Toll): Offer[] {
  if (ability === "none" || damage) return [];
  return [{ label: saveTitle(ability), action: "street.save", choices: { ability }, actor: uuid }];
}
