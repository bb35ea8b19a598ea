// What a caster must say of some effects, besides their levels: whose luck, which creature, what is usurped or cured.
import * as v from "valibot";
import {
  type Choosing,
  type Chosen,
  Condition,
  conditionsOn,
  type Consequence,
  endConditions,
  type FieldOption,
  type Guarded,
  isGeneral,
  oneOfChoice,
  onLanding,
  only,
  type Parsed,
  publicName,
  type Ref,
  referenceChoice,
  referencesChoice,
  type Situation,
  textChoice,
  thoseWhoKnow,
} from "../../../engine";
import { type Character, findCharacter, pickedCharacters } from "../characters";
import { amountOf, type AspectRow, hasEffect } from "../spells/aspects";
import { largestGroup, LINKS, LUCKS } from "../spells/rules";
import { localize, refuse } from "../strings";
import { summonable } from "./creatures";
import { creatureFor, summon } from "./summons";
import { usurp, usurpable } from "./usurp";

type Aiming = Choosing<Character, { targets: string[] }>;

/** Our ruling: a cure ends conditions that are plain to see, and that no spell keeps up. */
function isCurable(condition: Condition): boolean {
  return isGeneral(condition) && !condition.secret && !condition.terms.partOf;
}

function ailmentOptions({ world, choices }: Aiming): FieldOption[] {
  return choices.targets
    .flatMap((uuid) => findCharacter(world, uuid) ?? [])
    .flatMap((target) =>
      conditionsOn(target)
        .filter(isCurable)
        .map(({ id, name }) => ({ value: id, label: name, hint: publicName(world, target) })),
    );
}

export const linkChoice = oneOfChoice(LINKS, { labels: "links", half: false });

export const particularChoices = {
  luck: oneOfChoice(LUCKS, { labels: "lucks", half: false }),
  creature: referenceChoice({
    options: (choosing: Aiming) => [
      { value: "", label: localize("actions.release.stock") },
      ...summonable(choosing).map(({ uuid, name }) => ({ value: uuid, label: name })),
    ],
  }),
  called: textChoice({ max: 100 }),
  usurped: referenceChoice({
    half: false,
    options: ({ world, actor }: Aiming) => [
      { value: "", label: localize("actions.counter.otherMagic") },
      ...usurpable(world, actor).map(({ uuid, name }) => ({ value: uuid, label: name })),
    ],
  }),
  cured: referencesChoice({ options: ailmentOptions }),
};
type Particulars = Chosen<typeof particularChoices> & { targets: string[] };

const ASKED_BY = { luck: "luck", creature: "summons", called: "summons", usurped: "usurp", cured: "cure" } as const;

/** The choices that these rows call for. */
export function particularFields(rows: readonly AspectRow[]): (keyof typeof ASKED_BY)[] {
  return (["luck", "creature", "called", "usurped", "cured"] as const).filter((name) =>
    hasEffect(rows, ASKED_BY[name]),
  );
}

export const PARTICULAR_FACTS = {
  summoned: v.optional(v.object({ name: v.string(), size: v.number() })),
  /** The name of what is usurped. */
  usurped: v.optional(v.string()),
};
type Settled = Parsed<typeof PARTICULAR_FACTS>;

export function settleParticulars(
  situation: Situation<Character, Particulars>,
  rows: readonly AspectRow[],
  circle: number,
): Settled {
  const {
    world,
    actor,
    choices: { creature, called, usurped },
  } = situation;
  const settled: Settled = {};
  if (hasEffect(rows, "summons")) {
    if (creature && !summonable(situation).some(({ uuid }) => uuid === creature)) refuse("noCreature");
    // Text, "Effects of Upgrading": a boosted spell calls a battle group, whose Size is its Targets.
    const size = Math.min(largestGroup(circle), amountOf(rows, "targets"));
    settled.summoned = { name: called || creatureFor(world, rows, creature).name, size };
  }
  if (hasEffect(rows, "usurp") && usurped)
    settled.usurped = (usurpable(world, actor).find(({ uuid }) => uuid === usurped) ?? refuse("nothingToUsurp")).name;
  return settled;
}

function cure({ targets, cured }: Particulars): Consequence {
  const isCured = (condition: Condition): boolean => cured.includes(condition.id) && isCurable(condition);
  return onLanding((world) => ({
    changes: pickedCharacters(world, targets).flatMap((target) => endConditions(world, target, isCured)),
  }));
}

export function particularChanges(
  caster: Ref<Character>,
  choices: Particulars,
  { uuid, name, rows, summoned, usurped }: Settled & { uuid: string; name: string; rows: AspectRow[] },
  isPrivate: boolean,
): Consequence[] {
  return [
    ...(hasEffect(rows, "cure") ? [cure(choices)] : []),
    ...(usurped === undefined ? [] : [usurp(caster, { uuid, name }, choices.usurped)]),
    ...(summoned ? [summon(caster, { ...summoned, uuid, rows, kind: choices.creature, isPrivate })] : []),
  ];
}

/** For the dialog and the card. */
export function particularLines(
  caster: Ref,
  { luck }: Particulars,
  facts: Settled & { rows: AspectRow[] },
): Guarded<string | undefined>[] {
  const { rows, summoned, usurped } = facts;
  const count = amountOf(rows, "luck");
  return [
    count > 0 ? only(thoseWhoKnow(caster), localize(`actions.release.luck.${luck}`, { count })) : undefined,
    summoned && localize("actions.release.summoned", summoned),
    usurped && only(thoseWhoKnow(caster), localize("actions.release.usurped", { name: usurped })),
  ];
}
