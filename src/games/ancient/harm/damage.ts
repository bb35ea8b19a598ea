import * as v from "valibot";
import {
  defineAction,
  only,
  optional,
  request,
  required,
  stakesChoice,
  targetsChoice,
  thoseWhoKnow,
  wholeChoice,
} from "../../../engine";
import { asCharacter } from "../characters";
import { barePool, type Pool } from "../pools/pool";
import { guardedDice, poolDice, scoreOf, successesOf, throwsHidden } from "../pools/throwing";
import { localize } from "../strings";
import { sourceChoice } from "./sources";
import { levelsChoices, levelsText, specialEffectChoices } from "./wounds";

export function damagePool(dice: number): Pool {
  return barePool({ damage: dice });
}

/** The attacker's roll. Its verdict is the health levels that each target must soak. */
export const damage = defineAction({
  id: "ancient.damage",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: {
    dice: required(wholeChoice()),
    /** Our ruling: Destruction's cap is on the health levels, before soak. */
    cap: optional(wholeChoice()),
    targets: targetsChoice(),
    kind: levelsChoices.kind,
    ...specialEffectChoices,
    spell: sourceChoice,
    stakes: stakesChoice(),
    /** How many it can be applied to, if it has no targets. */
    limit: optional(wholeChoice()),
  },
  form: () => [],
  facts: { hidden: v.boolean() },
  verdicts: "number",
  snapshot: ({ actor }) => ({ facts: { hidden: throwsHidden(actor) } }),
  dice: ({ choices, facts }) => poolDice({ facts: { ...facts, pool: damagePool(choices.dice) } }),
  judge: ({ choices: { dice, cap = Infinity }, faces }) => Math.min(cap, successesOf(scoreOf(faces, damagePool(dice)))),
  resolve({ choices: { targets, kind, engulf, blind, spell, stakes }, verdict: amount }) {
    if (amount === 0) return {};
    const blow = { kind, engulf, blind, spell, amount, ...(stakes && { stakes }) };
    return { requests: targets.map((uuid) => request("ancient.soak", { uuid }, blow)) };
  },
  cardContent({ actor, choices: { dice, cap, limit, targets, kind, engulf, blind, stakes }, faces, verdict: amount }) {
    const apply = {
      label: localize("applyTo"),
      action: "ancient.soak",
      choices: { kind, engulf, blind, amount, ...(stakes && { stakes }) },
      limit,
    };
    return {
      title: localize("actions.damage.name"),
      dice: guardedDice(actor, faces, damagePool(dice)),
      result: { text: levelsText(amount, kind), tone: "plain" },
      reckoning: cap === undefined ? undefined : only(thoseWhoKnow(actor), localize("actions.damage.cap", { cap })),
      offers: targets.length === 0 && amount > 0 ? [apply] : [],
      harm: targets.length === 0 ? amount : undefined,
    };
  },
});
