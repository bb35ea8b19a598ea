// What every action that rolls a d100 shares.
import * as v from "valibot";
import {
  bestOf,
  dice,
  type Faces,
  type Graded,
  passes,
  PERCENTILE_DIE,
  percentileChance,
  type PercentileGrade,
} from "../../../dice";
import {
  actionName,
  type Basis,
  byLabel,
  type CardParts,
  type Change,
  type Choice,
  type Choosing,
  type DieView,
  dieView,
  type FieldOption,
  type Odds,
  oneOfChoice,
  only,
  ownersOf,
  type Parsed,
  type Ref,
  referenceChoice,
  type Result,
  signed,
  stringsKey,
  thoseWhoKnow,
  type Throw,
  type Visibility,
  wholeChoice,
  type World,
} from "../../../engine";
import { allCharacters, type Character, findCharacter, isOpenSorcerer } from "../characters";
import { endSpells, isSecret, runningOn } from "../conditions/running";
import { localize, localizeShared } from "../strings";
import { isNamed, isSameSkill, namedIds, partsOf } from "./named";
import { characteristicsIn, DIFFICULTIES, isSkill, type Skill, SKILLS } from "./skills";

/** It is `hidden` if its advantage is a secret sorcerer's doing. The table is then shown one die. */
const SkillTest = v.object({ score: v.number(), advantage: v.boolean(), hidden: v.boolean() });
export type SkillTest = v.InferOutput<typeof SkillTest>;

/** An overruled card keeps the score that was rolled against. */
export const testFacts = { test: SkillTest };
export type TestFacts = Parsed<typeof testFacts>;

export interface JudgedTest {
  actor: Ref;
  facts: TestFacts;
  faces: Faces;
  verdict: PercentileGrade;
}

export function skillName(skill: string): string {
  const { kind, name } = partsOf(skill);
  return name ? localize(`named.${kind}`, { name }) : localize(`skills.${skill}`);
}

export function skillOptions<Id extends string>(ids: readonly Id[], scoreOf: (skill: Id) => number): FieldOption[] {
  const options = ids.map((value) => ({ value, label: skillName(value), score: `${scoreOf(value)}%` }));
  return options.toSorted(byLabel);
}

/** A GM may ask for any named skill that someone in the party has. */
function testableSkills({ world, user, actor, choices: { skill } }: Choosing<Character>): FieldOption[] {
  const party = user.isGM ? allCharacters(world).filter(({ hasPlayerOwner }) => hasPlayerOwner) : [];
  const named = [
    ...(isNamed(skill) ? [skill] : []),
    ...[actor, ...party].flatMap(({ system }) => namedIds(system.namedSkills)),
  ];
  const distinct = named.filter((id, place) => named.findIndex((other) => isSameSkill(id, other)) === place);
  return skillOptions([...SKILLS, ...distinct], (id) => actor.system.skill(id));
}

export function skillChoice(usual: Skill): Choice<string> {
  const isKnown = (id: unknown): boolean => isNamed(id) || (typeof id === "string" && isSkill(id));
  const expected = (): string => localize("expectedSkill");
  return {
    ...referenceChoice({ options: testableSkills }),
    schema: v.pipe(v.optional(v.unknown(), usual), v.custom<string>(isKnown, expected)),
  };
}

export const difficultyChoice = oneOfChoice(Object.values(DIFFICULTIES), {
  default: DIFFICULTIES.normal,
  half: true,
  options: () =>
    Object.entries(DIFFICULTIES).map(([id, value]) => {
      return { value, label: localize(`difficulties.${id}`), hint: value ? `${signed(value)}%` : undefined };
    }),
});

const MAX_MODIFIER = 100;

/** Whatever the table adds to a test, besides its difficulty. */
export const modifierChoice = wholeChoice({ min: -MAX_MODIFIER, max: MAX_MODIFIER, half: true });

type Modifier = keyof Character["system"]["modifiers"];

/** The numbers that a test hangs on, with any modifiers of its own. */
export function testScores({ uuid }: Ref, skill: string, ...modifiers: Modifier[]): Basis[] {
  const { kind } = partsOf(skill);
  return [
    `skills.${kind}`,
    ...characteristicsIn(kind).map((id) => `characteristics.${id}`),
    ...["tests", ...modifiers].map((id) => `modifiers.${id}`),
  ].map((path) => ({ doc: uuid, path: `system.${path}` }));
}

/** A test that the character chooses to make, and so one that Focus helps. Whatever rolls it must `spendFocus`. */
export function chosenTest(world: World, actor: Character, skill: string, modifier = 0): SkillTest {
  const [focus] = runningOn(actor, "focus");
  const advantage = focus !== undefined;
  return { score: actor.system.skill(skill, modifier), advantage, hidden: advantage && isSecret(world, focus) };
}

/** Text, "Spell List and Casting Magic": Focus is good for one test. */
export function spendFocus(world: World, actor: Character): Change[] {
  return endSpells(world, actor, runningOn(actor, "focus").slice(0, 1));
}

/** A test that something forces on the character. */
export function forcedTest(actor: Character, skill: string, modifier = 0): SkillTest {
  return { score: actor.system.skill(skill, modifier), advantage: false, hidden: false };
}

export function forcedSnapshot(actor: Character, skill: string, modifier = 0): { facts: TestFacts; scores: Basis[] } {
  return { facts: { test: forcedTest(actor, skill, modifier) }, scores: testScores(actor, skill) };
}

/** Our ruling: advantage is the better of two rolls. */
export function testDice({ facts: { test } }: { facts: TestFacts }): Throw {
  const count = test.advantage ? 2 : 1;
  return {
    dice: dice(count, PERCENTILE_DIE),
    rollClass: "PercentileRoll",
    options: { skill: test.score },
    hidden: test.hidden,
  };
}

/** The die that counts, and its grade. */
export function bestDie({ facts, faces }: Pick<JudgedTest, "facts" | "faces">): Graded {
  return bestOf(faces.flat(), facts.test.score);
}

/** Where no die was called for, it is a success. */
export function judgeTest(thrown: Pick<JudgedTest, "facts" | "faces">): PercentileGrade {
  return thrown.faces.length > 0 ? bestDie(thrown).grade : "success";
}

/** The chance of a grade that `holds`: by default, of a pass. */
export function chanceOf({ score, advantage }: SkillTest, holds: (grade: PercentileGrade) => boolean = passes): number {
  return percentileChance(score, advantage, ({ grade }) => holds(grade));
}

export function testOdds(test: SkillTest): Odds[] {
  const label = localize(test.advantage ? "preview.underTwice" : "preview.under", { score: test.score });
  return [
    { label, chance: chanceOf(test), tone: "good" },
    { label: localize("grades.critical"), chance: chanceOf(test, (grade) => grade === "critical"), tone: "plain" },
    { label: localize("grades.fumble"), chance: chanceOf(test, (grade) => grade === "fumble"), tone: "bad" },
  ];
}

export function gradeResult(grade: PercentileGrade): Result {
  return { text: localize(`grades.${grade}`), tone: passes(grade) ? "good" : "bad" };
}

/** The die that counts, then any that advantage set aside. */
export function testDieViews(faces: readonly number[], score: number): DieView[] {
  const { face, grade } = bestOf(faces, score);
  const setAside = faces.toSpliced(faces.indexOf(face), 1).map((each) => dieView(PERCENTILE_DIE, each, "struck"));
  return [dieView(PERCENTILE_DIE, face, passes(grade) ? "counted" : "failed"), ...setAside];
}

/** The dice, the score and the result. `scoreVisibleTo` narrows who is shown the score. */
export function testContent(
  { actor, facts, faces, verdict }: JudgedTest,
  scoreVisibleTo: Visibility = "everyone",
): CardParts {
  const { score, hidden } = facts.test;
  const result = gradeResult(verdict);
  if (faces.length === 0) return { result };
  const thrown = testDieViews(faces.flat(), score);
  return {
    result,
    dice: hidden ? only(ownersOf(actor), thrown, thrown.slice(0, 1)) : thrown,
    reckoning: only({ all: [thoseWhoKnow(actor), scoreVisibleTo] }, localize("against", { score })),
  };
}

type NamedTest = JudgedTest & { world: World; choices: { skill: string } };

/** Whether it could give a secret sorcerer away, or would by looking unlike theirs. */
export function isVeiledTest({ world, actor, choices }: NamedTest): boolean {
  const tester = findCharacter(world, actor.uuid);
  return choices.skill === "sorcery" && !(tester && isOpenSorcerer(tester));
}

/** The card of a test that is named for its skill. */
export function skillContent(step: NamedTest): CardParts & { title: string } {
  const content = { ...testContent(step), title: skillName(step.choices.skill) };
  if (!isVeiledTest(step)) return content;
  const owners = ownersOf(step.actor);
  return { ...content, dice: only(owners, content.dice, []), reckoning: only(owners, content.reckoning) };
}

/** The card of a forced test, whose action has a `passed` and a `failed` among its strings. */
export function forcedTestContent(actionId: string, step: JudgedTest): CardParts & { title: string } {
  const line = localizeShared(`${stringsKey(actionId)}.${passes(step.verdict) ? "passed" : "failed"}`);
  return { ...testContent(step), title: actionName(actionId), lines: [line] };
}
