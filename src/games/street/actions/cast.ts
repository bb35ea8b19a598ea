import * as v from "valibot";
import { defineAction, type Parsed, type Request } from "../../../core/actions/action";
import { countChoice, targetsChoice, tickChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { targeted } from "../../../core/actions/targets";
import { isItem, ownItem } from "../../../core/items";
import { set } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { findDocument } from "../../../core/lookup";
import { refuse } from "../../../core/refusal";
import type { Field } from "../../../core/sheets/fields";
import { countDice, type Dice, formatDice, MAX_DICE, parseDice, total } from "../../../dice/formula";
import { asCharacter, type Character, MANA, picked, preparedCount, type Spell, whoField } from "../characters";
import { SPELL_EFFECTS, SPELL_SAVES } from "../data/spell";
import { casting, type Casting, catastropheChance, mannerOf, MANNERS, overcharge } from "../rules/casting";
import { takeTurn } from "../turns";
import { deny, say, warnIf } from "../words";
import { effectOn, lethalField, tellAmount } from "./harming";
import { next } from "./requests";

const castFacts = {
  name: v.string(),
  img: v.string(),
  spell: v.string(),
  grimoire: v.string(),
  manner: v.picklist(MANNERS),
  formula: v.string(),
  effect: v.picklist(SPELL_EFFECTS),
  save: v.picklist(SPELL_SAVES),
};

export const cast = defineAction({
  id: "street.cast",
  choices: {
    item: v.string(),
    careful: v.optional(v.boolean(), true),
    extraMana: countChoice,
    targets: targetsChoice,
    lethal: tickChoice,
  },
  facts: castFacts,
  verdicts: "number",
  subject: asCharacter,
  suggest: () => ({ targets: targeted("street") }),

  form(actor, { item, targets }) {
    const spell = ownItem(actor, "streetSpell", item);
    const { ready, effect, save, dice } = spell.system;
    const hasMana = storedNumber(actor, MANA) > 0;
    const fields: Field[] = [];
    if (hasMana && !ready) fields.push(carefulField());
    if (hasMana) fields.push(extraManaField(spell));
    if (save !== "none" || (dice && effect !== "other")) {
      fields.push(whoField(targets));
    }
    if (dice && effect === "damage") fields.push(lethalField());
    return fields;
  },

  prepare(actor, { item, careful, extraMana, targets, lethal }, earlier) {
    // An overrule or a reveal needs only the facts, so it outlasts the spell.
    const facts = earlier ?? factsOf(actor, ownItem(actor, "streetSpell", item), careful, extraMana);
    const { name, img, manner, effect, save, grimoire } = facts;
    const spell: unknown = findDocument(facts.spell);
    const spendsPreparation = isItem(spell, "streetSpell") && spell.system.ready;
    const terms = casting(manner, extraMana);
    const dice = parseDice(facts.formula) ?? undefined;
    const victims = picked(targets);
    const turn = takeTurn(actor, terms.speed);
    const isGreedy = manner === "prepared" && preparedCount(actor) > actor.system.level;
    return {
      facts,
      cost: { path: MANA, amount: terms.mana },
      spends: [...turn.spends, ...(spendsPreparation ? [set(spell, "system.used", true)] : [])],
      roll: dice && { dice },
      forecast: {
        ...riskForecast(actor, terms, [...turn.warnings, ...warnIf(isGreedy, "overPreparedCast")]),
        heading: { text: name, img },
        tags: [say(`manners.${manner}`), turn.tag],
        spread: dice && { label: say(`amounts.${effect}`), dice },
      },
      judge: (faces) => Math.max(0, total(faces, dice?.bonus)),
      resolve(amount) {
        const landing = effectOn({ effect, save, amount, lethal });
        const requests = landing ? victims.map((victim) => ({ ...landing, actor: victim })) : [];
        return { requests: [...backlash(actor, grimoire, terms), ...requests] };
      },
    };
  },

  tell({ choices: { extraMana, targets, lethal }, facts, verdict: amount }) {
    const { name, img, spell, manner, formula, effect, save } = facts;
    const tags = [say(`manners.${manner}`), say(`speeds.${casting(manner, extraMana).speed}`)];
    if (extraMana > 0) tags.push(say("actions.cast.overcharged", { extraMana }));
    return { ...tellAmount({ effect, save, amount, lethal }, formula, targets), title: name, img, tags, about: spell };
  },
});

function factsOf(actor: Character, spell: Spell, careful: boolean, extraMana: number): Parsed<typeof castFacts> {
  const { ready, effect, save, grimoire } = spell.system;
  const manner = mannerOf({ mana: storedNumber(actor, MANA), ready, careful });
  if (manner === "dry" && extraMana > 0) deny("dryOvercharge");
  const dice = diceOf(spell, extraMana);
  if (dice && countDice(dice) > MAX_DICE) refuse("refusals.tooManyDice", { max: MAX_DICE });
  const rolled = dice ? { formula: formatDice(dice), effect } : { formula: "", effect: "other" as const };
  return { name: spell.name, img: spell.img ?? "", spell: spell.uuid, grimoire, manner, save, ...rolled };
}

function diceOf({ name, system }: Spell, extraMana: number): Dice | undefined {
  if (!system.dice) return undefined;
  const dice = parseDice(system.dice) ?? deny("badDice", { name, dice: system.dice });
  return system.scales ? overcharge(dice, extraMana) : dice;
}

function backlash(actor: Character, grimoire: string, { risks, certainCatastrophe }: Casting): Request[] {
  if (certainCatastrophe) return [next("catastrophe", actor, { grimoire })];
  return risks.length > 0 ? [next("hold", actor, { risks, grimoire })] : [];
}

function riskForecast(actor: Character, terms: Casting, warnings: string[]): Forecast {
  const score = actor.system.abilities.intellect;
  return {
    odds: [{ label: say("forecast.catastrophe"), chance: catastropheChance(terms, score), tone: "bad" }],
    notes: terms.risks.map((risk) => say(`forecast.${risk}`, { score })),
    warnings: terms.certainCatastrophe ? [say("warnings.dry"), ...warnings] : warnings,
  };
}

function carefulField(): Field {
  const options = [
    { value: true, label: say("manners.careful"), hint: say("actions.cast.carefulHint") },
    { value: false, label: say("manners.rushed"), hint: say("actions.cast.rushedHint") },
  ];
  return { type: "choice", name: "careful", label: say("actions.cast.spontaneous"), options };
}

function extraManaField({ system }: Spell): Field {
  const usual = say(system.dice && system.scales ? "actions.cast.biggerDice" : "actions.cast.askGm");
  const hint = system.overcharge || usual;
  return { type: "whole", name: "extraMana", label: say("actions.cast.extraMana"), hint, min: 0 };
}
