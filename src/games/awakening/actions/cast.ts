import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { targeted } from "../../../core/actions/targets";
import { ownItem } from "../../../core/items";
import { set } from "../../../core/ledger/change";
import { twoDiceGrades } from "../../../dice/two-dice";
import { BACK, cardView } from "../cards";
import { asCharacter, conditionWarnings, IQ, isNpc, picked, type Spell, whoField } from "../characters";
import { allDraws, currentChapter } from "../chronicle";
import { takeTurn } from "../turns";
import { choiceField, say } from "../words";
import { spellKind } from "./channel";
import { ask, next } from "./requests";
import { dcChoice, dcField } from "./roll";
import { gradeOdds, modifierOf, reckon } from "./rolling";
import { asQuote } from "./shared";
import { spellOutcome, spellWarnings } from "./spellwork";
import { stakeOf } from "./stakes";

const MANNERS = ["lesser", "delicate", "spectacular"] as const;
const SPECTACLE_COST = 2;

/** While the card that a spell came from lies face down, the spell shows neither its picture nor its name. */
function faceOf({ name, img, system: { card, draw } }: Spell): { name: string; img: string } {
  const isDown = allDraws().some(({ id, seenBy }) => seenBy && id === draw);
  if (!isDown) return { name, img: img ?? "" };
  return { name: name === cardView(card).name ? say("actions.cast.unnamed") : name, img: BACK };
}

/** Casts a Known Spell again. Only the lesser form needs no IQ roll. */
export const cast = defineAction({
  id: "awakening.cast",
  wide: true,
  choices: {
    item: v.string(),
    manner: v.optional(v.picklist(MANNERS), "lesser"),
    dc: dcChoice,
    targets: targetsChoice,
  },
  facts: { name: v.string(), img: v.string(), major: v.boolean(), form: v.string() },
  subject: asCharacter,
  suggest: () => ({ targets: targeted("awakening") }),
  form(_caster, { manner, targets }) {
    const manners = MANNERS.map((value) => ({
      value,
      label: say(`manners.${value}`),
      hint: say(`hints.${value}Cast`),
    }));
    return [choiceField("manner", manners), ...(manner === "lesser" ? [] : [dcField()]), whoField(targets)];
  },
  prepare(caster, { item, manner, dc, targets }) {
    const spell = ownItem(caster, "awakeningSpell", item);
    const { major, personal, first, lesser } = spell.system;
    const people = picked(targets);
    const isRolled = manner !== "lesser";
    const facts = { ...faceOf(spell), major, form: manner === "spectacular" ? first : lesser };
    const stake = stakeOf("cast", caster, { on: targets, about: spell.id ?? "" });
    const { changes, requests } = isRolled
      ? { changes: [], requests: [next("test", caster, { attribute: "iq", dc, stake })] }
      : spellOutcome(caster, spell, people);
    if (personal)
      requests.push(ask("test", caster, { attribute: "resourcefulness", dc: 9, stake: stakeOf("focus", caster) }));
    if (major) changes.push(set(spell, "system.channelledIn", currentChapter()));
    const turn = takeTurn(caster);
    const modifier = modifierOf(reckon(caster, { attribute: "iq", advantage: 0, disadvantage: 0, aids: [] }));
    const forecast = {
      heading: { text: spell.name, img: spell.img },
      tags: [spellKind(major)],
      odds: isRolled && dc ? gradeOdds(twoDiceGrades(modifier, dc)) : [],
      notes: [facts.form, isRolled && say("actions.cast.risk"), personal && say("actions.cast.focus")].flatMap(
        (note) => note || [],
      ),
      warnings: [...conditionWarnings(caster), ...turn.warnings, ...spellWarnings(caster, spell.system, people)],
    };
    const amount = manner === "spectacular" ? SPECTACLE_COST : Number(major);
    return {
      ...certain(facts, { changes, requests }, forecast),
      ...(!isNpc(caster) && { cost: { path: IQ, amount } }),
      spends: turn.spends,
    };
  },
  tell: ({ choices, facts: { name, img, major, form } }) => ({
    title: name,
    img,
    tags: [spellKind(major), say(`manners.${choices.manner}`)],
    quote: asQuote(form),
  }),
});
