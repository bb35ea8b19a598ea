// Paying Magic Points, and the tests that sorcery forces on people.
import * as v from "valibot";
import { type Attempt, defineAction, type Told } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import type { Story } from "../../../core/chat/story";
import { adjust } from "../../../core/ledger/change";
import { dice, total } from "../../../dice/formula";
import { type PercentileGrade, PERCENTILE_GRADES, passes } from "../../../dice/percentile";
import { asCharacter, MP, pointsOf } from "../characters";
import { Plan } from "../data/records";
import { fateOf, strainOf } from "../rules/points";
import { HOUR } from "../rules/spells";
import { breakingOff, castingsOf, ending, isSecret, nameOf, now, spellOn, starting } from "../running";
import { say, span } from "../words";
import { completing, paying } from "./casting";
import { ask, next } from "./requests";
import { chanceOf, forcedTest, rolling, tellTest, type Test, testFacts } from "./rolling";

const trial = { followUp: true, facts: testFacts, verdicts: PERCENTILE_GRADES, subject: asCharacter };

function tellTrial(verb: string, step: Told<unknown, { test: Test }, PercentileGrade>, end?: string): Story {
  const line = say(`actions.${verb}.${end ?? (passes(step.verdict) ? "passed" : "failed")}`);
  return { title: say(`actions.${verb}.name`), ...tellTest(step), lines: [line] };
}

export const pay = defineAction({
  id: "openquest.pay",
  choices: { amount: wholeChoice(0) },
  facts: { has: v.number() },
  verdicts: "number",
  subject: asCharacter,
  prepare: (actor, { amount }, facts = { has: pointsOf(actor) }) => ({
    facts,
    // On a card of its own, as from a token's bar, it would mark out a secret sorcerer.
    secret: true,
    judge: () => amount,
    resolve(paid: number) {
      const strain = strainOf(facts.has, paid);
      return { changes: [adjust(actor, MP, -paid)], requests: strain ? [next("strain", actor, { strain })] : [] };
    },
  }),
  prompt: (_actor, { amount }) => ({
    text: say("actions.pay.prompt"),
    answers: [{ label: say("actions.pay.lose", { amount }) }],
  }),
  tell: ({ verdict: amount }) => ({ title: say("actions.pay.title", { amount }) }),
});

/** For the last Magic Point, or for going beyond it. */
export const strain = defineAction({
  ...trial,
  id: "openquest.strain",
  choices: { strain: v.picklist(["last", "over"]) },
  prepare(actor, choices, facts = { test: forcedTest(actor, "resilience") }) {
    const follows = { steady: [], unconscious: [next("swoon", actor)], dead: [ask("die", actor)] };
    return {
      facts,
      ...rolling(actor, facts.test),
      resolve: (grade) => ({ requests: follows[fateOf(choices.strain, passes(grade))] }),
    };
  },
  tell: (step) => ({
    ...tellTrial("strain", step, fateOf(step.choices.strain, passes(step.verdict))),
    title: say(`actions.strain.${step.choices.strain}`),
  }),
});

export const swoon = defineAction({
  id: "openquest.swoon",
  followUp: true,
  choices: {},
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  prepare: (actor) => ({
    facts: {},
    roll: { dice: dice(1, 6) },
    judge: (faces) => total(faces),
    resolve(hours) {
      const [id, until] = [foundry.utils.randomID(), now() + hours * HOUR];
      const faint = starting(actor, { id, kind: "swoon", name: "", caster: actor.uuid, until, against: [] });
      return { changes: hours > 0 ? [...breakingOff(actor), ...faint] : [] };
    },
  }),
  tell: ({ verdict: hours }) => ({
    title: say("actions.swoon.name"),
    result: { text: span(hours * HOUR), tone: "bad" },
  }),
});

/** For a casting of twelve hours. */
export const endure = defineAction({
  ...trial,
  id: "openquest.endure",
  choices: { plan: Plan, free: v.boolean() },
  prepare: (actor, { plan, free }, facts = { test: forcedTest(actor, "resilience") }) => ({
    facts,
    ...rolling(actor, facts.test),
    resolve: (grade) => (passes(grade) ? completing(actor, plan, free, true) : {}),
  }),
  tell: (step) => tellTrial("endure", step),
});

/** For a caster who has been struck. `ids` are what they were casting or chanting then. */
export const keep = defineAction({
  ...trial,
  id: "openquest.keep",
  choices: { ids: v.array(v.string()) },
  prepare: (actor, { ids }, facts = { test: forcedTest(actor, "sorcery") }) => ({
    facts,
    ...rolling(actor, facts.test),
    resolve(grade) {
      if (passes(grade)) return {};
      const casting = castingsOf(actor).find(({ id }) => ids.includes(id));
      const { changes = [], requests = [] } = grade === "fumble" && casting ? paying(casting.plan) : {};
      return { changes: [...breakingOff(actor, ids), ...changes], requests };
    },
  }),
  tell: (step) => tellTrial("keep", step),
});

/** To throw off Affliction or, for a sorcerer, Compel. */
export const resist = defineAction({
  ...trial,
  id: "openquest.resist",
  followUp: false,
  choices: { id: v.string() },
  prepare(actor, { id }, earlier): Attempt<{ test: Test }, PercentileGrade> {
    const facts = earlier ?? { test: forcedTest(actor, "resilience") };
    const spell = spellOn(actor, id);
    if (!spell && !earlier) return { facts, judge: () => "success", resolve: () => ({}) };
    return {
      facts,
      ...rolling(actor, facts.test),
      secret: spell && isSecret(spell),
      resolve: (grade) => ({ changes: passes(grade) ? ending(actor, (each) => each.id === id) : [] }),
    };
  },
  prompt(actor, { id }) {
    const spell = spellOn(actor, id);
    if (!spell) return { text: say("actions.resist.over"), answers: [{ label: say("actions.lapse.confirm") }] };
    return {
      text: say("actions.resist.prompt", { name: nameOf(spell) }),
      answers: [{ label: say("skills.resilience"), chance: chanceOf(forcedTest(actor, "resilience")) }],
    };
  },
  tell: (step) => (step.faces.length > 0 ? tellTrial("resist", step) : { title: say("actions.resist.over") }),
});
