// Rolls against a Difficulty Class.
import * as v from "valibot";
import { type Attempt, certain, defineAction, type Prompt, type Told } from "../../../core/actions/action";
import { tickChoice, wholeChoice } from "../../../core/actions/choices";
import type { Story } from "../../../core/chat/story";
import type { Field } from "../../../core/sheets/fields";
import { DEAD } from "../../../core/statuses";
import { total } from "../../../dice/formula";
import { type TwoDiceGrade, gradeOf, TWO_DICE_GRADES, twoDiceGrades } from "../../../dice/two-dice";
import {
  asCharacter,
  ASLEEP,
  asPlayerCharacter,
  attributeName,
  type Character,
  conditionWarnings,
} from "../characters";
import { gradeResult } from "../roll";
import { DCS } from "../rules/attributes";
import { maySay, say, selectField, toggleField } from "../words";
import { ask } from "./requests";
import * as rolling from "./rolling";
import { told } from "./shared";
import { settle, Stake, stakeOf, tellStake } from "./stakes";

/** 0 leaves it to the GM, who names it in secret once the dice have fallen. */
export const dcChoice = v.optional(wholeChoice(0), 9);

export function dcField(lowest = 0): Field {
  const options = Array.from({ length: 25 }, (_, value) => {
    return { value, label: value ? say("dc", { dc: value }) : say("secretDc"), hint: maySay(`dcs.${value}`)[0] };
  });
  return selectField("dc", options.slice(lowest));
}

type Test = rolling.Rolling & { dc: number; hidden: boolean };
type Verdict = TwoDiceGrade | "unjudged";
const VERDICTS: readonly Verdict[] = TWO_DICE_GRADES;

/** The DC, or 0 if this user may not know it. */
function knownDc({ dc, hidden }: Test): number {
  return hidden && !game.user.isGM ? 0 : dc;
}

function attempt(
  actor: Character,
  test: Test,
  stake: Stake,
  earlier?: rolling.RollFacts,
): Attempt<rolling.RollFacts, Verdict> {
  const facts = earlier ?? rolling.reckon(actor, test);
  const modifier = rolling.modifierOf(facts);
  const roll = rolling.throwFor(actor, facts, test.hidden ? 0 : test.dc);
  return {
    facts,
    roll,
    forecast: {
      ...rolling.rollForecast(facts, conditionWarnings(actor, [DEAD, ASLEEP])),
      ...(knownDc(test)
        ? { odds: rolling.gradeOdds(twoDiceGrades(modifier, test.dc)) }
        : { spread: { label: say("total"), dice: roll.dice } }),
    },
    judge: (faces) => (test.dc ? gradeOf(total(faces, modifier) - test.dc) : "unjudged"),
    resolve: (verdict, faces) =>
      verdict === "unjudged"
        ? { requests: [ask("judge", actor, { stake, total: total(faces, modifier) })] }
        : settle(stake, verdict),
  };
}

function titleOf(test: Test, rolled: string, move = "roll"): string {
  const dc = test.dc && !test.hidden ? say("dc", { dc: test.dc }) : say("hiddenDc");
  return say(move === "focus" ? "focusAgainst" : "against", { attribute: attributeName(rolled), dc });
}

function tell(step: Told<Test, rolling.RollFacts, Verdict>, stake?: Stake): Story {
  const { choices, facts, verdict } = step;
  return {
    title: titleOf(choices, facts.rolled, stake?.move),
    ...rolling.tellRoll(step),
    ...(choices.hidden && game.user.isGM && { rows: [{ label: say("secretDc"), text: String(choices.dc) }] }),
    ...(verdict !== "unjudged" && { result: gradeResult(verdict), ...(stake && tellStake(stake, verdict)) }),
  };
}

const testChoices = { ...rolling.rollChoices, dc: dcChoice, hidden: tickChoice };

function terms(): Field[] {
  return [rolling.attributeField(), ...rolling.edgeFields(), dcField(1), toggleField("hidden")];
}

function prompt(actor: Character, choices: Test & { stake?: Stake }): Prompt<Test> {
  const facts = rolling.reckon(actor, choices);
  const dc = knownDc(choices);
  const chance = dc ? rolling.winChance(twoDiceGrades(rolling.modifierOf(facts), dc)) : undefined;
  return {
    text: titleOf(choices, facts.rolled, choices.stake?.move),
    answers: [
      { label: say("actions.roll.confirm"), chance },
      { label: say("withOptions"), ask: true },
    ],
  };
}

export const roll = defineAction({
  id: "awakening.roll",
  wide: true,
  choices: testChoices,
  facts: rolling.rollFacts,
  verdicts: VERDICTS,
  subject: asCharacter,
  form: (actor, choices) => [
    ...rolling.rollFields(actor, choices),
    ...(choices.hidden && !game.user.isGM ? [] : [dcField()]),
    ...(game.user.isGM ? [toggleField("hidden")] : []),
  ],
  amend: terms,
  prepare: (actor, choices, earlier) => attempt(actor, choices, stakeOf("roll", actor), earlier),
  prompt,
  tell: (step) => tell(step),
});

/** A roll that a spell has called for. */
export const test = defineAction({
  id: "awakening.test",
  followUp: true,
  choices: { ...testChoices, stake: Stake },
  facts: rolling.rollFacts,
  verdicts: VERDICTS,
  subject: asCharacter,
  form: rolling.rollFields,
  amend: terms,
  prepare: (actor, choices, earlier) => attempt(actor, choices, choices.stake, earlier),
  prompt,
  tell: (step) => tell(step, step.choices.stake),
});

/** The GM weighs a total against a DC that no player sees. */
export const judge = defineAction({
  id: "awakening.judge",
  followUp: true,
  gmOnly: true,
  choices: { stake: Stake, total: v.number(), dc: dcChoice },
  facts: {},
  verdicts: TWO_DICE_GRADES,
  subject: asCharacter,
  form: () => [dcField(1)],
  prepare: (_actor, choices) => ({
    facts: {},
    judge: () => gradeOf(choices.total - choices.dc),
    resolve: (grade: TwoDiceGrade) => settle(choices.stake, grade),
  }),
  prompt: () => ({
    text: say("actions.judge.name"),
    answers: [...DCS.map((dc) => ({ label: String(dc), choices: { dc } })), { label: say("otherDc"), ask: true }],
  }),
  tell: ({ choices: { stake, dc }, verdict }) => ({
    ...told("judge"),
    result: gradeResult(verdict),
    reckoning: game.user.isGM ? say("dc", { dc }) : undefined,
    ...tellStake(stake, verdict),
  }),
});

/** The GM rules that a reputation is enough. */
export const legend = defineAction({
  id: "awakening.legend",
  gmOnly: true,
  choices: {},
  facts: {},
  subject: asPlayerCharacter,
  prepare: ({ name }) => certain({}, {}, { notes: told("legend", { name }).lines }),
  tell: ({ name }) => ({ ...told("legend", { name }), result: gradeResult("success") }),
});
