import * as v from "valibot";
import { type Faces, gradeOf, TWO_DICE_GRADES, type TwoDiceGrade, twoDiceGrades } from "../../../dice";
import {
  type Chosen,
  dataChoice,
  defineAction,
  formatList,
  isDead,
  oneOfChoice,
  onLanding,
  only,
  type Result,
  toggleChoice,
  triggeredBy,
} from "../../../engine";
import { asCharacter, attributeName, type Character, findCharacter, isNpc } from "../characters";
import { ATTRIBUTES, PURPOSES } from "../rolling/attributes";
import { APPROACH_FIELDS, approachChoices } from "../rolling/choices";
import { BARE_DICE, type Modifiers, modifiersFor, scoresRead, sumOf } from "../rolling/modifiers";
import {
  attributeDice,
  rollContent,
  rolledTotal,
  rollFacts,
  rollFactsOf,
  rollPreview,
  winChance,
} from "../rolling/rolls";
import { stakeChoice } from "../rolling/stakes";
import { localize, localizeShared, told } from "../strings";
import { rulesOfStake, settle, stakeContent, whyStakeLapsed } from "./settle";

const rivalAttribute = oneOfChoice(ATTRIBUTES);

const choices = {
  ...approachChoices(),
  stake: stakeChoice,
  /** The name of the acting side. */
  rival: dataChoice(v.string()),
  rivalAttribute,
  toBeat: dataChoice(v.number()),
  imposed: dataChoice(v.number()),
  /** The GM lets a near miss be a partial success. */
  partial: toggleChoice(),
};
type Terms = Chosen<typeof choices>;

/**
 * The answer to an opposed roll. Its verdict is the grade of the acting side, who wins a tie (Text, "Opposed Rolls").
 */
export const contest = defineAction({
  id: "awakening.contest",
  followUp: true,
  // The sleeping and the held still answer.
  passive: true,
  actor: asCharacter,
  choices,
  suggest: (choosing) => ({ attribute: v.parse(rivalAttribute.schema, choosing.choices.rivalAttribute) }),
  form: () => [...APPROACH_FIELDS, only("gm", "partial")],
  amend: () => ["advantage", "disadvantage", "partial"],
  facts: { ...rollFacts, isInVain: v.optional(v.boolean()) },
  verdicts: TWO_DICE_GRADES,

  snapshot({ actor, choices }) {
    const { attribute, stake } = choices;
    return {
      facts: rollFactsOf(actor, answeringModifiers(actor, choices)),
      scores: rulesOfStake(stake).hasBareDice ? [] : scoresRead(actor, attribute, PURPOSES[stake.move]?.answering),
    };
  },

  preview: ({ choices: { toBeat }, facts }) => ({
    ...rollPreview(facts),
    odds: [{ label: localize("chances.beat", { toBeat }), chance: chanceToBeat(facts, toBeat), tone: "good" }],
  }),

  dice: ({ facts }) => attributeDice(facts),

  judge(thrown) {
    const grade = rivalsGrade(thrown);
    return grade === "partial" && !thrown.choices.partial ? "failure" : grade;
  },

  resolve({ choices: { stake }, verdict }) {
    const { changes = [], requests } = settle(stake, verdict);
    const noted = onLanding((world) => ({
      facts: { isInVain: verdict !== "failure" && rulesOfStake(stake).isInVain?.(world, stake) ? true : undefined },
    }));
    return { changes: [noted, ...changes], requests };
  },

  lapses: ({ world, actor, choices: { stake } }) =>
    isDead(actor) ? localizeShared("lapses.dead") : whyStakeLapsed(world, stake),

  prompt({ actor, choices }) {
    const { toBeat } = choices;
    const modifiers = answeringModifiers(actor, { ...choices, attribute: choices.rivalAttribute });
    const names = triggeredBy(choices.stake.conditions ?? [], "hit", "failedSave").map(({ name }) => name);
    return {
      text: localize(names.length > 0 ? "toAvoid" : "toBeat", { toBeat, names: formatList(names) }),
      answers: [
        {
          label: attributeName(modifiers.rolled),
          chance: chanceToBeat(modifiers, toBeat),
          chanceOf: "awakening.chances.contest",
        },
        { label: localize("withOptions"), opensDialog: true },
      ],
    };
  },

  cardContent(step) {
    const { world, actor, choices, verdict } = step;
    const { stake, rival, toBeat } = choices;
    const isNearMiss = verdict === "failure" && rivalsGrade(step) === "partial" && isNpc(world.find(actor.uuid));
    const settledBy = (name: string): ReturnType<typeof stakeContent> =>
      step.facts.isInVain ? {} : stakeContent(world, stake, verdict, rival, name);
    const { lines = [], ...settled } = settledBy(actor.name);
    const [winner, loser] = verdict === "failure" ? [actor.name, rival] : [rival, actor.name];
    const isPartysWin = findCharacter(world, verdict === "failure" ? actor.uuid : stake.actor)?.hasPlayerOwner;
    const isDecided = stake.move === "oppose" && verdict !== "partial";
    const resultFor = (name: string): Result => ({
      text: localize(`contests.${verdict}`, { name, rival }),
      tone: "plain",
    });
    const unseen = localize("unseen");
    return {
      ...rollContent(step),
      ...settled,
      ...(isDecided && told(isPartysWin ? "won" : "lost", "bested", { winner, loser })),
      title: localize("toBeat", { toBeat }),
      lines: isNearMiss ? [...lines, only("gm", localize("warnings.nearMiss"))] : lines,
      result: resultFor(actor.name),
      unseen: {
        title: localize("toBeat", { toBeat }),
        result: resultFor(unseen),
        lines: settledBy(unseen).lines,
      },
    };
  },
});

function answeringModifiers(actor: Character, terms: Terms): Modifiers {
  const { stake, imposed } = terms;
  if (rulesOfStake(stake).hasBareDice) return BARE_DICE;
  return modifiersFor(actor, terms, PURPOSES[stake.move]?.answering, imposed);
}

function chanceToBeat(modifiers: Modifiers, toBeat: number): number {
  return winChance(twoDiceGrades(sumOf(modifiers), toBeat + 1));
}

/** The acting side's grade, with the answer as their DC. */
function rivalsGrade(answer: { choices: Terms; facts: Modifiers; faces: Faces }): TwoDiceGrade {
  return gradeOf(answer.choices.toBeat - rolledTotal(answer));
}
