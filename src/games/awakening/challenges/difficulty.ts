// Text, "Rolling Against a Difficulty Class". `awakening.roll`, `.test` and `.resist` share all of this.
import * as v from "valibot";
import { gradeOf, TWO_DICE_GRADES, type TwoDiceGrade, twoDiceGrades } from "../../../dice";
import {
  type Attempt,
  type Basis,
  type CardContent,
  type Chosen,
  type FormEntry,
  type Guarded,
  type Judged,
  type None,
  only,
  type Outcome,
  type Parsed,
  type Preview,
  type Prompt,
  request,
  type Situation,
  type Throw,
  toggleChoice,
  type Visibility,
  type World,
} from "../../../engine";
import { asCharacter, attributeName, type Character } from "../characters";
import { type Purpose, PURPOSES } from "../rolling/attributes";
import { approachChoices, attributeOptions, dcChoice, dcOptions } from "../rolling/choices";
import { modifiersFor, scoresRead, sumOf } from "../rolling/modifiers";
import {
  attributeDice,
  gradeOdds,
  gradeResult,
  rollContent,
  rolledTotal,
  rollFacts,
  rollFactsOf,
  rollPreview,
  winChance,
} from "../rolling/rolls";
import { Outset, outsetOf, type Stake, stakeOf } from "../rolling/stakes";
import { localize } from "../strings";
import { settle, stakeContent } from "./settle";

export const difficultyChoices = {
  ...approachChoices(),
  dc: dcChoice,
  /** Keeps the DC from the players. */
  hidden: toggleChoice(),
};
type Terms = Chosen<typeof difficultyChoices> & { stake?: Stake };

/** `unjudged` waits for the GM to name a DC. */
type Grade = TwoDiceGrade | "unjudged";
const GRADES: readonly Grade[] = TWO_DICE_GRADES;

const facts = { ...rollFacts, outset: v.optional(Outset) };
type RollFacts = Parsed<typeof facts>;

type Step = Judged<Character, Terms, RollFacts, Grade>;
type Rolling = Omit<Situation<Character, Terms>, "user">;

function whoKnowsDc({ hidden }: Terms): Visibility {
  return hidden ? "gm" : "everyone";
}

function purposeOf({ stake }: Terms): Purpose | undefined {
  return stake && PURPOSES[stake.move]?.acting;
}

function titleOf({ dc, hidden, stake }: Terms, rolled: string): string {
  const key = stake?.move === "focus" ? "focusAgainst" : "against";
  const attribute = attributeName(rolled);
  return dc && !hidden ? localize(key, { attribute, dc }) : localize(`${key}Hidden`, { attribute });
}

/** Everything of the action but its id, its choices and its form. */
export const rollAgainstDc = {
  actor: asCharacter,
  facts,
  verdicts: GRADES,

  amend: (): FormEntry<keyof typeof difficultyChoices>[] => [
    { name: "attribute", options: attributeOptions() },
    "advantage",
    "disadvantage",
    { name: "dc", options: dcOptions() },
    "hidden",
  ],

  snapshot: ({ world, actor, choices }: Rolling): { facts: RollFacts; scores: Basis[] } => ({
    facts: { ...rollFactsOf(actor, modifiersFor(actor, choices, purposeOf(choices))), outset: outsetOf(world, actor) },
    scores: scoresRead(actor, choices.attribute, purposeOf(choices)),
  }),

  preview({ choices, facts }: Attempt<Terms, RollFacts>): Guarded<Preview> {
    const totals = { ...rollPreview(facts), spread: { label: localize("total"), dice: attributeDice(facts).dice } };
    if (!choices.dc) return totals;
    return only(whoKnowsDc(choices), { ...rollPreview(facts), odds: gradeOdds(sumOf(facts), choices.dc) }, totals);
  },

  dice: ({ choices, facts }: Attempt<Terms, RollFacts>): Throw => attributeDice(facts, choices.hidden ? 0 : choices.dc),

  judge(thrown: Pick<Step, "choices" | "facts" | "faces">): Grade {
    const { dc } = thrown.choices;
    return dc ? gradeOf(rolledTotal(thrown) - dc) : "unjudged";
  },

  resolve(step: Step): Outcome {
    const { actor, choices, verdict } = step;
    const { stake = stakeOf("roll", actor, step.facts.outset) } = choices;
    if (verdict !== "unjudged") return settle(stake, verdict);
    return { requests: [request("awakening.judge", actor, { stake, total: rolledTotal(step) })] };
  },

  prompt({ actor, choices }: Rolling): Guarded<Prompt<None>> {
    const modifiers = modifiersFor(actor, choices, purposeOf(choices));
    const chance = choices.dc ? winChance(twoDiceGrades(sumOf(modifiers), choices.dc)) : undefined;
    return {
      text: titleOf(choices, modifiers.rolled),
      answers: [
        {
          label: localize("actions.roll.confirm"),
          chance: only(whoKnowsDc(choices), chance),
          chanceOf: "awakening.chances.roll",
        },
        { label: localize("withOptions"), opensDialog: true },
      ],
    };
  },

  cardContent(step: Step & { world: World }): Guarded<CardContent> {
    const { choices, facts, verdict } = step;
    const { dc, hidden, stake } = choices;
    const rows = hidden ? only("gm", [{ label: localize("secretDc"), text: String(dc) }]) : undefined;
    const thrown = { ...rollContent(step), title: titleOf(choices, facts.rolled), rows };
    if (verdict === "unjudged") return thrown;
    const judged = { ...thrown, result: gradeResult(verdict) };
    return stake ? { ...judged, ...stakeContent(step.world, stake, verdict, step.actor.name) } : judged;
  },
};
