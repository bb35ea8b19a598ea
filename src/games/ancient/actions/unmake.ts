import * as v from "valibot";
import { defineAction, type Parsed } from "../../../core/actions/action";
import { idChoice, wholeChoice } from "../../../core/actions/choices";
import { isItem } from "../../../core/items";
import { adjust, set } from "../../../core/ledger/change";
import { asCharacter, type Character, everyone } from "../characters";
import { paymentChoices, reagentsField, useReagents } from "../payment";
import { type Outset, Pool, rollForecast, rolling, SCORES, tellPool } from "../pools";
import { netOf } from "../roll";
import { weakening } from "../rules/workings";
import { named, namedFacts } from "../spells";
import { sorceryPool, sorceryWarnings, termsChoices, termsForm, usualTerms } from "../terms";
import { choiceField, deny, optionsOf, say, selectField, warnIf } from "../words";
import { strengthOf, type Working } from "../workings";

const choices = {
  working: idChoice,
  circle: v.optional(wholeChoice(1, 3), 1),
  ...termsChoices,
  reagents: paymentChoices.reagents,
};
const facts = { ...namedFacts, pool: Pool, strength: v.number(), note: v.string() };

/** The finished Workings that this character knows well enough to attack, their own last. One of the GM's knows them all. */
function exposedTo(actor: Character): Working[] {
  const items: unknown[] = [...game.items, ...everyone().flatMap((each) => each.items.contents)];
  const isKnown = (working: Working): boolean =>
    working.system.exposed || working.actor === actor || !actor.hasPlayerOwner;
  return items
    .filter((item) => isItem(item, "ancientWorking"))
    .filter((each) => each.system.state === "done" && isKnown(each))
    .toSorted((a, b) => Number(a.actor === actor) - Number(b.actor === actor));
}

/** The Working that is named, or else the first, and the least Circle that can touch it. */
function aimAt(actor: Character, wanted: unknown): { working?: string; circle?: number } {
  const working = exposedTo(actor).find(({ uuid }) => !wanted || uuid === wanted);
  return working ? { working: working.uuid, circle: Math.max(1, strengthOf(working)) } : {};
}

function survey(actor: Character, chosen: Parsed<typeof choices>): Outset<typeof facts> {
  const working = exposedTo(actor).find(({ uuid }) => uuid === chosen.working) ?? deny("noWorking");
  const strength = strengthOf(working);
  const lost = weakening(strength, chosen.circle) || deny("circleTooLow", { circle: say(`circles.${strength}`) });
  const pool = sorceryPool(actor, chosen, chosen.circle);
  const { spends, note } = useReagents(actor, chosen.reagents, chosen.circle);
  return {
    facts: { ...named(working), pool, strength, note },
    spends,
    forecast: {
      ...rollForecast(pool, say(lost < strength ? "odds.weaken" : "odds.destroy")),
      notes: [note, say("actions.unmake.note")],
      warnings: [
        ...warnIf(working.actor === actor, "ownWorking"),
        ...warnIf(pool.against.reach, "aboveTier"),
        ...sorceryWarnings(actor),
      ],
    },
  };
}

/** One roll against a finished Working, with dissonant reagents. */
export const unmake = defineAction({
  id: "ancient.unmake",
  choices,
  facts,
  verdicts: SCORES,
  wide: true,
  subject: asCharacter,
  suggest: (actor, { working }) => ({ ...usualTerms(actor), ...aimAt(actor, working) }),
  revise: (actor, { working }, changed) => (changed === "working" ? aimAt(actor, working) : {}),
  form(actor) {
    const options = exposedTo(actor).map((each) => ({
      value: each.uuid,
      label: each.name,
      hint: say(`circles.${strengthOf(each)}`),
    }));
    const circle = choiceField("circle", optionsOf("circles", [1, 2, 3]));
    return [selectField("working", options), ...termsForm(actor), circle, reagentsField(actor)];
  },
  prepare(actor, chosen, earlier) {
    const attempt = earlier ? { facts: earlier } : survey(actor, chosen);
    const { uuid, pool, strength } = attempt.facts;
    const lost = weakening(strength, chosen.circle);
    const changes = [
      adjust({ uuid }, "system.weakened", lost),
      ...(lost < strength ? [] : [set({ uuid }, "system.state", "undone")]),
    ];
    return { ...attempt, ...rolling(actor, pool), resolve: (score) => (netOf(score) > 0 ? { changes } : {}) };
  },
  tell(step) {
    const { name, img, strength, note } = step.facts;
    const left = strength - weakening(strength, step.choices.circle);
    const end = netOf(step.verdict) === 0 ? "stands" : left > 0 ? "weakened" : "destroyed";
    const lines = [say(`actions.unmake.${end}`, { circle: say(`circles.${left}`) }), ...(step.insider ? [note] : [])];
    return { ...tellPool(step), title: name, img, tags: [say("actions.unmake.name")], lines };
  },
});
