import * as v from "valibot";
import {
  type Answer,
  type Attempt,
  type Chosen,
  dataChoice,
  defineAction,
  findActor,
  only,
  referenceChoice,
  toggleChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isDemon } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { damageChoice } from "../harm/strike";
import { rollOpenedBy } from "../moves";
import { type Contest, contestDice, contestOf, judgeContest } from "../pools/contest";
import { Opening } from "../pools/opening";
import { Side } from "../pools/side";
import { extraDiceChoices, gmDiceChoice, type Roller, scoreOptions } from "../rolling/choices";
import { usualAnswer } from "../rolling/opposing-pool";
import { outcomeFacts } from "../rolling/outcome";
import { rollablesOf } from "../scores";
import { localize } from "../strings";
import { answerContent, answerOutcome, answerPreview, chanceToWin, oddsVisibility, whyMoot } from "./answering";
import { defenceOf, hasActedSince, interruptedTurn, protectionAgainst } from "./defence";

type Challenged = Roller<{ opening: Opening }>;

const choices = {
  opening: dataChoice(Opening),
  keep: toggleChoice({
    when: ({ world, actor, choices }: Challenged) => interruptedTurn(world, actor, choices.opening),
  }),
  /** "" for the scores that the roll calls for. */
  score: referenceChoice({ options: scoreOptions }),
  ...extraDiceChoices,
  ward: toggleChoice({
    when: ({ world, actor }: Roller) => strongestAbility(world, actor, "protection"),
    suggest: ({ world, actor, choices }: Roller) =>
      protectionAgainst(world, actor, v.parse(Opening, choices.opening)) !== undefined,
  }),
  // The GM's dice for either side, and their word on the kind of damage.
  favour: gmDiceChoice,
  boon: gmDiceChoice,
  damage: { ...damageChoice, when: () => false },
};
type Opposing = Chosen<typeof choices>;

function contestIn({ choices: { opening, damage, favour }, facts }: Attempt<Opposing, { opposition: Side }>): Contest {
  const ruled = damage ? { ...opening, choices: { ...opening.choices, damage } } : opening;
  return contestOf(ruled, facts.opposition, favour);
}

/** A character's answer to a roll that is aimed at them. */
export const oppose = defineAction({
  id: "sorcerer.oppose",
  followUp: true,
  passive: true,
  answeredInTurn: true,
  actor: asCharacter,
  choices,
  facts: { opposition: Side, ...outcomeFacts },
  verdicts: "signed",
  amend: ({ choices }) => ["favour", "boon", rollOpenedBy(choices.opening).isHostile === true && "damage"],
  lapses: ({ world, choices }) => whyMoot(world, choices.opening),

  snapshot({ world, actor, choices }) {
    const { side, ...used } = defenceOf(world, actor, choices);
    return { facts: { opposition: side }, ...used };
  },

  preview: (attempt) => answerPreview(contestIn(attempt)),
  dice: (attempt) => contestDice(contestIn(attempt)),
  judge: (thrown) => judgeContest(contestIn(thrown), thrown.faces),
  resolve: (step) => answerOutcome(contestIn(step), step),

  prompt({ world, actor, choices }) {
    const { opening } = choices;
    const text = localize("answers.to", { name: opening.side.name, title: opening.title });
    if (!findActor(world, opening.roller)) return { text, answers: [] };

    const ward = protectionAgainst(world, actor, opening) !== undefined;
    const chanceOf = `sorcerer.answers.${rollOpenedBy(opening).isHostile ? "toAvoid" : "toWin"}`;
    const answers = usualAnswers(world, actor, opening).map((answer) => {
      const { side } = defenceOf(world, actor, { ...choices, ward, ...answer.choices });
      const contest = contestOf(opening, side, choices.favour);
      return { ...answer, chanceOf, chance: only(oddsVisibility(contest), chanceToWin(contest)) };
    });
    const more = { label: localize("more"), opensDialog: true, choices: { score: firstScore(world, actor, opening) } };
    return { text, answers: [...answers, more] };
  },

  cardContent: (step) => answerContent(contestIn(step), step, localize("answers.title")),
});

function firstScore(world: World, actor: Character, opening: Opening): string {
  const [fixed] = rollOpenedBy(opening).opposedBy ?? [];
  if (fixed === "humanity" && isDemon(actor)) return "power";
  return fixed ?? usualAnswer(world, actor, opening.choices);
}

/** The buttons that answer with one click. */
function usualAnswers(world: World, actor: Character, opening: Opening): Answer<Opposing>[] {
  const first = firstScore(world, actor, opening);
  const rollables = rollablesOf(world, actor);
  const label = rollables.find(({ value }) => value === first)?.label ?? localize("actions.oppose.confirm");
  if (hasActedSince(world, actor, opening)) return [{ label: localize("answers.kept") }];
  if (interruptedTurn(world, actor, opening)) {
    return [
      { label: localize("answers.drop", { score: label }) },
      { label: localize("answers.keep"), choices: { keep: true } },
    ];
  }
  const grace = rollables.find(({ value }) => value === "grace" && first === "humanity");
  const instead = grace ? [{ label: grace.label, choices: { score: grace.value } }] : [];
  if (rollOpenedBy(opening).opposedBy) return [{ label }, ...instead];
  const others = rollables.filter(({ value }) => ![first, "humanity", "grace"].includes(value));
  return [{ value: first, label }, ...others].map(({ value, label }) => ({ label, choices: { score: value } }));
}
