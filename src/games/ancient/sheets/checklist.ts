import { percent } from "../../../engine";
import { world } from "../../../foundry";
import { boundFields, type FieldView } from "../../../ui";
import { type Character, ratingOf } from "../characters";
import { MEANS } from "../pools/difficulty";
import { freeBlessing } from "../scores";
import { localize, optionsOf } from "../strings";
import { abilityRolls, type Checklist, LADDER_NAMES, LADDERS, OTHER_LINES } from "../workings/rules";
import { rollsLeft, type Working, workingCurve } from "../workings/workings";
import { choiceField, pickField, SHIFT_RANGE, termsForm, wholeField } from "./fields";

/** A smaller gain would be written as 0%. */
const LEAST_GAIN = 0.0001;

/** What another checklist, or one more Means, would add to the chance of finishing. */
interface Gains {
  withLines(lines: Partial<Checklist>): string | undefined;
  withMeans(means: string): string | undefined;
}

function gainsFor(actor: Character, working: Working): Gains {
  const { checklist, means } = working.system;
  const [curve, left] = [workingCurve(world, actor, working), rollsLeft(actor, working)];
  const gainText = (chance = 0): string | undefined => {
    const gain = chance - (curve[left] ?? 0);
    return gain >= LEAST_GAIN ? localize("gain", { gain: percent(gain) }) : undefined;
  };
  return {
    withLines: (lines) => gainText(curve[rollsLeft(actor, working, { ...checklist, ...lines })]),
    withMeans: (added) => gainText(workingCurve(world, actor, working, [...means, added])[left]),
  };
}

function lineLabel(key: string, rolls: number): string {
  const text = localize(`checklist.${key}`);
  return rolls > 0 ? localize("line", { text, count: rolls }) : text;
}

/** A Working's checklist and its terms. Each line that isn't ticked says what it would add to the chance of finishing. */
export function checklistFields(actor: Character | undefined, working: Working): FieldView[] {
  const { checklist, state, ability } = working.system;
  const gains = actor && state === "open" ? gainsFor(actor, working) : undefined;

  const ladders = LADDER_NAMES.map((name) => {
    const options = LADDERS[name].map((rolls) => ({
      value: rolls,
      label: lineLabel(`${name}${rolls}`, rolls),
      hint: gains?.withLines({ [name]: rolls }),
    }));
    const free = name === "blessing" && actor ? freeBlessing(actor.system) : 0;
    const hint = free > 0 ? localize("freeBlessing", { free }) : undefined;
    return choiceField(name, options, { label: localize(`checklist.${name}`), hint, stacked: true, half: true });
  });
  const others = Object.entries(OTHER_LINES).map(([key, rolls]) => ({
    value: key,
    label: lineLabel(key, rolls),
    hint: gains?.withLines({ others: [...checklist.others, key] }),
  }));
  const fromAbility = actor && localize("abilityRolls", { rolls: abilityRolls(ratingOf(actor, ability)) });
  const lines = [
    ...ladders,
    pickField("others", others, { hint: fromAbility, half: true }),
    wholeField("extra", SHIFT_RANGE),
  ];
  const means = optionsOf("means", MEANS).map((option) => ({
    ...option,
    hint: gains?.withMeans(String(option.value)),
  }));
  return [
    ...boundFields(working, lines, "system.checklist."),
    ...boundFields(working, termsForm(actor, means), "system."),
  ];
}
