import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { targetsChoice, wholeChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { candidates, findTargets, targeted, targetsField } from "../../../core/actions/targets";
import { ownItem } from "../../../core/items";
import { set } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import type { Field } from "../../../core/sheets/fields";
import { t } from "../../../core/text";
import { type Dice, formatDice, parseDice, total } from "../../../dice/formula";
import { asCharacter, type Character, MANA, type Spell } from "../characters";
import { SPELL_EFFECTS, SPELL_SAVES } from "../data/spell";
import { type Casting, casting, catastropheChance, MANNERS, mannerOf, overcharge } from "../rules/casting";
import { takeAction } from "../turns";
import { effectOn, lethalChoice, lethalField, tellAmount } from "./harming";

export const cast = defineAction({
  id: "street.cast",
  choices: {
    item: v.string(),
    careful: v.optional(v.boolean(), true),
    extraMana: v.optional(wholeChoice(0), 0),
    targets: targetsChoice,
    lethal: lethalChoice,
  },
  facts: {
    name: v.string(),
    img: v.string(),
    spell: v.string(),
    manner: v.picklist(MANNERS),
    formula: v.string(),
    effect: v.picklist(SPELL_EFFECTS),
    save: v.picklist(SPELL_SAVES),
  },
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
      fields.push(targetsField(candidates("street", targets), { many: true }));
    }
    if (dice && effect === "damage") fields.push(lethalField());
    return fields;
  },

  prepare(actor, { item, careful, extraMana, targets, lethal }, earlier) {
    const spell = ownItem(actor, "streetSpell", item);
    const { ready, save } = spell.system;
    const manner = earlier?.manner ?? mannerOf({ mana: storedNumber(actor, MANA), ready, careful });
    if (manner === "dry" && extraMana > 0) refuse("street.refusals.dryOvercharge");
    const terms = casting(manner, extraMana);
    const dice = diceOf(spell, extraMana);
    const effect = dice ? spell.system.effect : "other";
    const victims = findTargets(targets).map(asCharacter);
    const turn = takeAction(actor, terms.speed);
    const name = spell.name;
    return {
      facts: {
        name,
        img: spell.img ?? "",
        spell: spell.uuid,
        manner,
        formula: dice ? formatDice(dice) : "",
        effect,
        save,
      },
      cost: { path: MANA, amount: terms.mana },
      spends: [...turn.spends, ...(ready ? [set(spell, "system.used", true)] : [])],
      roll: dice && { dice },
      forecast: {
        ...riskForecast(actor, terms, turn.warnings),
        heading: { text: name, img: spell.img },
        tags: [t(`street.manners.${manner}`), turn.tag],
        spread: dice && { label: t(`street.amounts.${effect}`), dice },
      },
      judge: (faces) => Math.max(0, total(faces, dice?.bonus)),
      resolve(amount) {
        const landing = effectOn({ effect, save, amount, lethal });
        const requests = landing ? victims.map((victim) => ({ ...landing, actor: victim })) : [];
        return { requests: [...backlash(actor, spell, terms), ...requests] };
      },
    };
  },

  tell({ choices: { extraMana, targets, lethal }, facts, verdict: amount }) {
    const { name, img, spell, manner, formula, effect, save } = facts;
    const tags = [t(`street.manners.${manner}`), t(`street.speeds.${casting(manner, extraMana).speed}`)];
    if (extraMana > 0) tags.push(t("street.actions.cast.overcharged", { extraMana }));
    return { ...tellAmount({ effect, save, amount, lethal }, formula, targets), title: name, img, tags, about: spell };
  },
});

function diceOf({ name, system }: Spell, extraMana: number): Dice | undefined {
  if (!system.dice) return undefined;
  const dice = parseDice(system.dice) ?? refuse("street.refusals.badDice", { name, dice: system.dice });
  return system.scales ? overcharge(dice, extraMana) : dice;
}

function backlash(actor: Character, spell: Spell, { risks, certainCatastrophe }: Casting): Request[] {
  const { grimoire } = spell.system;
  if (certainCatastrophe) return [{ action: "street.catastrophe", actor, choices: { grimoire }, automatic: true }];
  return risks.length > 0 ? [{ action: "street.hold", actor, choices: { risks, grimoire }, automatic: true }] : [];
}

function riskForecast(actor: Character, terms: Casting, warnings: string[]): Forecast {
  const score = actor.system.abilities.intellect;
  return {
    odds: [{ label: t("street.forecast.catastrophe"), chance: catastropheChance(terms, score), tone: "bad" }],
    notes: terms.risks.map((risk) => t(`street.forecast.${risk}`, { score })),
    warnings: terms.certainCatastrophe ? [t("street.warnings.dry"), ...warnings] : warnings,
  };
}

function carefulField(): Field {
  const options = [
    { value: true, label: t("street.manners.careful"), hint: t("street.actions.cast.carefulHint") },
    { value: false, label: t("street.manners.rushed"), hint: t("street.actions.cast.rushedHint") },
  ];
  return { type: "choice", name: "careful", label: t("street.actions.cast.spontaneous"), options };
}

function extraManaField({ system }: Spell): Field {
  const usual = t(system.dice && system.scales ? "street.actions.cast.biggerDice" : "street.actions.cast.askGm");
  const hint = system.overcharge || usual;
  return { type: "whole", name: "extraMana", label: t("street.actions.cast.extraMana"), hint, min: 0 };
}
