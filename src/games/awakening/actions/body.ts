// Wounds, healing, Exhaustion and death.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { amountChoice } from "../../../core/actions/choices";
import { DEAD } from "../../../core/characters";
import { adjust, type Change, set, setStatus } from "../../../core/ledger/change";
import { asCharacter, ASLEEP, type Character, isNeonate, isNpc, SLEEPLESS, vitalsOf } from "../characters";
import { currentChapter } from "../chronicle";
import { fateOf, MOST_DAMAGE, regained } from "../rules/harm";
import { maySay, say, warnIf, wholeField } from "../words";
import { ask } from "./requests";
import { changeRow, told } from "./shared";
import { letGo } from "./stakes";
const EXHAUSTION = "system.exhaustion";

/** Run on whoever takes it. */
export const harm = defineAction({
  id: "awakening.harm",
  choices: { amount: amountChoice },
  facts: { fate: v.string() },
  verdicts: "number",
  subject: asCharacter,
  form: () => [wholeField("amount")],
  prepare(person, { amount }) {
    const { value, max, path, label } = vitalsOf(person);
    const fateAfter = (taken: number): string => fateOf({ value: value - taken, max });
    const describe = (taken: number): string => `${isNpc(person) ? "npc" : "character"}.${fateAfter(taken)}`;
    return {
      facts: { fate: "" },
      forecast: {
        rows: [changeRow(label, value, Math.max(-amount, Math.min(0, -max - value)))],
        warnings: [
          ...maySay(`fates.${describe(amount)}`),
          ...warnIf(amount > MOST_DAMAGE, "damage", { most: MOST_DAMAGE }),
        ],
      },
      judge: () => amount,
      resolve(taken: number) {
        if (taken === 0) return {};
        const changes = [adjust(person, path, -taken)];
        if (isNpc(person)) changes.push(set(person, "system.injuredIn", currentChapter()));
        if (isNpc(person) && value < taken) changes.push(set(person, "system.heavy", true));
        const isDying = fateAfter(taken) === "dying" && !person.statuses.has(DEAD);
        return { facts: { fate: describe(taken) }, changes, requests: isDying ? [ask("die", person)] : [] };
      },
    };
  },
  tell: ({ verdict, facts, insider }) => ({
    ...told("harm", { amount: verdict }),
    lines: insider && facts.fate ? maySay(`fates.${facts.fate}`) : [],
  }),
});

export const heal = defineAction({
  id: "awakening.heal",
  choices: { amount: amountChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [wholeField("amount")],
  prepare(person, { amount }) {
    const vitals = vitalsOf(person);
    const gain = (given: number): number => regained(vitals, given, person.system.exhaustion);
    return {
      facts: {},
      forecast: { rows: [changeRow(vitals.label, vitals.value, gain(amount))] },
      judge: () => amount,
      resolve: (given: number) => ({ changes: [adjust(person, vitals.path, gain(given))] }),
    };
  },
  tell: ({ verdict }) => told("heal", { amount: verdict }),
});

/** A blow to the negative maximum asks for this, so that nobody dies until a GM agrees. */
export const die = defineAction({
  id: "awakening.die",
  gmOnly: true,
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare: (person) => certain({}, { changes: [setStatus(person, DEAD, true), ...letGo(person)] }),
  tell: ({ actor }) => ({
    ...told("die"),
    result: { text: say("actions.die.result"), tone: "bad" },
    offers:
      actor && isNeonate(actor)
        ? [{ label: say("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null }]
        : [],
  }),
});

/** One more day without sleep. */
export const exhaust = defineAction({
  id: "awakening.exhaust",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare(person) {
    const { value, path, label } = vitalsOf(person);
    // Someone with nothing left to lose just drops.
    const lost = value > 0 ? 1 : 0;
    const changes = [adjust(person, path, -lost), adjust(person, EXHAUSTION, lost), setStatus(person, SLEEPLESS, true)];
    if (value <= 1) changes.push(setStatus(person, ASLEEP, true));
    const rows = [changeRow(label, value, -lost), changeRow(say("values.exhaustion"), person.system.exhaustion, lost)];
    return certain({}, { changes }, { rows, notes: told("exhaust").lines, warnings: warnIf(value <= 1, "collapse") });
  },
  tell: () => told("exhaust"),
});

/** Sleep gives back what Exhaustion took. `healed` is whatever else the night restores. */
export function slept(
  person: Character,
  healed = 0,
): { changes: Change[]; gain: number; row: { label: string; text: string } } {
  const vitals = vitalsOf(person);
  const { exhaustion } = person.system;
  const gain = regained(vitals, exhaustion + healed);
  const woken = [SLEEPLESS, ASLEEP].map((id) => setStatus(person, id, false));
  return {
    changes: [adjust(person, vitals.path, gain), adjust(person, EXHAUSTION, -exhaustion), ...woken],
    gain,
    row: changeRow(vitals.label, vitals.value, gain),
  };
}

export const sleep = defineAction({
  id: "awakening.sleep",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare(person) {
    const { changes, row } = slept(person);
    return certain({}, { changes }, { rows: [row] });
  },
  tell: () => told("sleep"),
});
