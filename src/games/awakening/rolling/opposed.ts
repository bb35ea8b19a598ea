// Text, "Opposed Rolls": the acting side rolls, and each opponent answers on the card with `awakening.contest`.
import * as v from "valibot";
import { opposedTwoDiceGrades } from "../../../dice";
import {
  type Basis,
  type CardParts,
  defineConsequence,
  type Guarded,
  isConcealed,
  type Judged,
  observersOf,
  only,
  type Outcome,
  type Parsed,
  type Preview,
  publicName,
  request,
  type Situation,
  type Throw,
} from "../../../engine";
import { type Aiming, asCharacter, attributeName, type Character, findCharacter, othersChoice } from "../characters";
import { actionWords, localize, localizeIfAny, refuse, typedLines } from "../strings";
import { PURPOSES } from "./attributes";
import { aidTotal, type Approach, modifiersFor, plainApproach, scoresRead, sumOf } from "./modifiers";
import {
  attributeDice,
  rollContent,
  rolledTotal,
  rollFacts,
  type RollFacts,
  rollFactsOf,
  rollPreview,
  type ThrownStep,
  winChance,
} from "./rolls";
import { Outset, outsetOf, type Stake, type StakeDetails, stakeOf } from "./stakes";

export const opposedFacts = {
  ...rollFacts,
  /** What the actor's Items and Affinities add to each opponent's roll. */
  imposed: v.number(),
  outset: v.optional(Outset),
};
type OpposedFacts = Parsed<typeof opposedFacts>;

export type OpposedChoices = Approach & { targets: string[] };
export type Opposing<Choices = OpposedChoices> = Omit<Situation<Character, Choices>, "user">;

/** The acting side's step. Its verdict is the total that opponents must beat. */
export type OpposedStep<Choices = OpposedChoices, Facts = OpposedFacts> = Judged<Character, Choices, Facts, number>;

interface OpposedRoll {
  id: string;
  actor: typeof asCharacter;
  wide: boolean;
  facts: typeof opposedFacts;
  verdicts: "signed";
  check: (aiming: Aiming) => void;
  snapshot: (opposing: Opposing) => { facts: OpposedFacts; scores?: Basis[] };
  preview: (opposing: Opposing & { facts: OpposedFacts }) => Guarded<Preview>;
  dice: (attempt: { facts: RollFacts }) => Throw;
  judge: typeof rolledTotal;
  resolve: (step: OpposedStep) => Outcome;
  cardContent: (step: ThrownStep & { verdict: number }) => OpposedContent;
}

/**
 * An opposed roll against one character, outside the turns of a fight. Each action adds its choices, and replaces what
 * differs.
 */
export function opposedRoll(move: string): OpposedRoll {
  return {
    id: `awakening.${move}`,
    actor: asCharacter,
    wide: true,
    facts: opposedFacts,
    verdicts: "signed",
    check: checkOneOpponent,
    snapshot: (opposing) => opposedSnapshot(move, opposing),
    preview: (opposing) => opposedPreview(move, opposing, localizeIfAny(`actions.${move}.note`)),
    dice: ({ facts }) => attributeDice(facts),
    judge: rolledTotal,
    resolve: (step) => challenge(move, step),
    cardContent: (step) => opposedContent(move, step),
  };
}

export const opponentChoice = othersChoice({ label: "fields.opponent", one: true });
export const opponentsChoice = othersChoice({ label: "fields.opponent" });

export function checkOpponents({ actor, choices: { targets } }: Aiming): void {
  if (targets.length === 0) refuse("noOpponent");
  if (targets.includes(actor.uuid)) refuse("oneOpponent");
}

export function checkOneOpponent(aiming: Aiming): void {
  checkOpponents(aiming);
  if (aiming.choices.targets.length > 1) refuse("oneOpponent");
}

/** Our ruling: an Affinity's modifier to opponents applies when its owner is the acting side. */
export function opposedSnapshot(
  move: string,
  { world, actor, choices }: Opposing,
  targets = choices.targets,
): { facts: OpposedFacts; scores: Basis[] } {
  const { acting, answering } = PURPOSES[move] ?? {};
  const met = findCharacter(world, targets[0]);
  // A hidden Defender comes as a surprise.
  const opponent = met && isConcealed(world, met) ? findCharacter(world, choices.targets[0]) : met;
  return {
    facts: {
      ...rollFactsOf(actor, modifiersFor(actor, choices, acting)),
      imposed: aidTotal(actor, choices, "opposing"),
      outset: outsetOf(world, actor, targets.slice(0, 1)),
    },
    scores: [
      ...scoresRead(actor, choices.attribute, acting),
      ...(opponent ? scoresRead(opponent, choices.attribute, answering) : []),
    ],
  };
}

/** The odds are against the first opponent, and only for those who may see that one's score. */
export function opposedPreview(
  move: string,
  { world, choices, facts }: Opposing & { facts: OpposedFacts },
  notes: string[],
  opponent = asCharacter(world.find(choices.targets[0])),
): { [Part in keyof Preview]: Guarded<Preview[Part]> } {
  const theirs = modifiersFor(opponent, plainApproach(choices.attribute), PURPOSES[move]?.answering, facts.imposed);
  const label = localize("beats", { name: publicName(world, opponent), attribute: attributeName(theirs.rolled) });
  const chance = winChance(opposedTwoDiceGrades(sumOf(facts), sumOf(theirs)));
  return {
    ...rollPreview(facts),
    odds: only(observersOf(opponent), [{ label, chance, tone: "good" }]),
    notes: only(observersOf(opponent), notes, [...notes, localize("unknownOpponent")]),
  };
}

/** Asks each opponent for their roll. They are the step's targets, unless the `details` of the stake name others. */
export function challenge(
  move: string,
  { actor, choices, facts, verdict }: OpposedStep<Pick<OpposedChoices, "attribute" | "targets">>,
  { targets = choices.targets, ...details }: StakeDetails = {},
): Outcome {
  const ask = defineConsequence((world, acting: Character) => {
    // Opponents are shown their own rows even of a secret card.
    const rival = isConcealed(world, acting) ? localize("unseen") : actor.name;
    const terms = { rival, rivalAttribute: choices.attribute, toBeat: verdict, imposed: facts.imposed };
    const outset = facts.outset ?? outsetOf(world, acting);
    const stakeAgainst = (uuid: string): Stake => stakeOf(move, actor, { ...outset, ...details, targets: [uuid] });
    return {
      requests: targets.map((uuid) => request("awakening.contest", { uuid }, { ...terms, stake: stakeAgainst(uuid) })),
    };
  });
  return { changes: [ask(actor)] };
}

type OpposedContent = CardParts & { title: string };

/** A `question` is what the actor asked or said. */
export function opposedContent(move: string, step: ThrownStep & { verdict: number }, question = ""): OpposedContent {
  return {
    ...rollContent(step),
    title: actionWords(move).title,
    lines: typedLines(question),
    result: { text: localize("rolled", { total: step.verdict }), tone: "plain" },
  };
}
