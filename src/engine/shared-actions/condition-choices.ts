// What can be written of a condition. A GM's dialog and an item's editor are both made of these.
import * as v from "valibot";
import { parseDice } from "../../dice";
import type { Choice, Choosing, Chosen } from "../actions/choice";
import { oneOfChoice, referenceChoice, textChoice, toggleChoice, wholeSchema } from "../choices/values";
import { USUAL_CONDITION_ICON } from "../conditions/general";
import { conditionRulesOf, durationText } from "../conditions/words";
import type { FieldOption } from "../content/fields";
import { withoutBlanks } from "../data/json";
import { MAX_WHOLE } from "../data/limits";
import {
  DURATION_UNITS,
  type DurationUnit,
  isCounted,
  ScoreChange,
  type Trigger,
  WrittenCondition,
} from "../data/written-condition";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";

const ICONS = [
  USUAL_CONDITION_ICON,
  "systems/sorceries/icons/core/snail.svg",
  "systems/sorceries/icons/core/manacles.svg",
  "systems/sorceries/icons/core/sleepy.svg",
  "systems/sorceries/icons/core/terror.svg",
  "systems/sorceries/icons/core/poison-bottle.svg",
  "systems/sorceries/icons/core/flame.svg",
  "systems/sorceries/icons/core/bleeding-wound.svg",
  "systems/sorceries/icons/core/sight-disabled.svg",
  "systems/sorceries/icons/core/spiral-bloom.svg",
  "systems/sorceries/icons/core/charm.svg",
  "systems/sorceries/icons/core/cursed-star.svg",
  "systems/sorceries/icons/core/targeted.svg",
  "systems/sorceries/icons/core/invisible.svg",
  "systems/sorceries/icons/core/shield.svg",
  "systems/sorceries/icons/core/biceps.svg",
  "systems/sorceries/icons/core/wingfoot.svg",
  "systems/sorceries/icons/core/clover.svg",
];

const MOST_CHANGES = 20;
const LONGEST_NAME = 100;
const LONGEST_NOTE = 500;

export type Writing = Choosing<
  unknown,
  { game: string; unit: DurationUnit; img: string; trigger?: Trigger; ownRoll?: boolean }
>;

export function isLasting({ choices }: Writing): boolean {
  return choices.trigger !== "worn";
}

function iconOptions({ choices: { img } }: Writing): FieldOption[] {
  const shipped = ICONS.map((value) => ({
    value,
    img: value,
    label: localize(`conditions.icons.${/([\w-]+)\.svg$/.exec(value)?.[1]}`),
  }));
  return ICONS.includes(img) ? shipped : [{ value: img, img, label: localize("conditions.icons.own") }, ...shipped];
}

export function saveOptions({ choices }: Writing): FieldOption[] {
  const saves = conditionRulesOf(choices.game)
    .saves()
    .map(({ id, label }) => ({ value: id, label }));
  return saves.length > 0 ? [{ value: "", label: localize("conditions.noSave") }, ...saves] : [];
}

export function unitChoice<Own extends Writing>(
  units: (writing: Own) => readonly DurationUnit[],
): Choice<DurationUnit> {
  return oneOfChoice(DURATION_UNITS, {
    half: true,
    when: isLasting,
    options: (writing: Own) =>
      units(writing).map((value) => ({
        value,
        label: isCounted(value) ? localize(`conditions.units.${value}`) : durationText(writing.choices.game, value),
      })),
  });
}

const Amount = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((given) => String(given).trim()),
  v.check(
    (text) => /^[1-9]\d{0,2}$/.test(text) || parseDice(text) !== null,
    () => localize("expected.amount"),
  ),
);

const Changes = v.pipe(
  v.array(
    v.object({ path: v.string(), by: wholeSchema(-MAX_WHOLE) }, () => localize("expected.changes")),
    () => localize("expected.changes"),
  ),
  v.maxLength(MOST_CHANGES, () => localize("expected.fewChanges", { max: MOST_CHANGES })),
);

export const writingChoices = {
  name: textChoice({ max: LONGEST_NAME, half: true }),
  img: {
    ...referenceChoice({ default: USUAL_CONDITION_ICON }),
    control: (writing: Writing) => ({ type: "choice", options: iconOptions(writing), pictures: true }),
  } satisfies Choice<string>,
  changes: {
    schema: v.optional(Changes, []),
    control({ choices }: Writing) {
      const options = conditionRulesOf(choices.game)
        .scores()
        .map(({ path, label }) => ({ value: path, label }));
      return options.length > 0 ? { type: "changes", options } : undefined;
    },
  } satisfies Choice<ScoreChange[]>,
  cannotAct: toggleChoice(),
  endsOnHarm: toggleChoice({
    when: (writing: Writing) => isLasting(writing) && conditionRulesOf(writing.choices.game).endsOnHarm,
  }),
  note: textChoice({ max: LONGEST_NOTE, half: true }),
  amount: {
    schema: v.optional(Amount, "1"),
    half: true,
    when: (writing: Writing) => isLasting(writing) && isCounted(writing.choices.unit) && !writing.choices.ownRoll,
    control: () => ({ type: "text" }),
  } satisfies Choice<string>,
  save: referenceChoice({ options: saveOptions, when: isLasting, half: true }),
};

/** A condition from its choices, with nothing in it that does nothing. It refuses one with no name. */
export function writtenFrom(choices: Chosen<typeof writingChoices> & { unit: DurationUnit }): WrittenCondition {
  const { name, img, changes, cannotAct, note, unit, amount, save } = choices;
  if (!name) refuse("refusals.emptyField", { label: localize("core.fields.name") });
  const moving = changes.filter(({ by }) => by !== 0);
  return withoutBlanks({
    name,
    unit,
    img: img === USUAL_CONDITION_ICON ? undefined : img || undefined,
    changes: moving.length > 0 ? moving : undefined,
    cannotAct: cannotAct || undefined,
    endsOnHarm: choices.endsOnHarm || undefined,
    note: note || undefined,
    amount: isCounted(unit) ? amount : undefined,
    save: save || undefined,
  });
}
