// Wounds, healing, Exhaustion and death.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { amountChoice } from "../../../core/actions/choices";
import { deathIn } from "../../../core/actions/death";
import { changeRow } from "../../../core/actions/forecast";
import type { Row } from "../../../core/chat/story";
import { adjust, type Change, set, setStatus } from "../../../core/ledger/change";
import { DEAD } from "../../../core/statuses";
import { asCharacter, ASLEEP, type Character, isNeonate, isNpc, SLEEPLESS, vitalsOf } from "../characters";
import { currentChapter } from "../chronicle";
import { fateOf, MOST_DAMAGE, regained } from "../rules/harm";
import { maySay, say, warnIf, wholeField } from "../words";
import { ask } from "./requests";
import { told } from "./shared";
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
  prepare(actor, { amount }) {
    const { value, max, path, label } = vitalsOf(actor);
    const fateAfter = (taken: number): string => fateOf({ value: value - taken, max });
    const describe = (taken: number): string => `${isNpc(actor) ? "npc" : "character"}.${fateAfter(taken)}`;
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
        const changes = [adjust(actor, path, -taken)];
        if (isNpc(actor)) changes.push(set(actor, "system.injuredIn", currentChapter()));
        if (isNpc(actor) && value < taken) changes.push(set(actor, "system.heavy", true));
        const isDying = fateAfter(taken) === "dying" && !actor.statuses.has(DEAD);
        return { facts: { fate: describe(taken) }, changes, requests: isDying ? [ask("die", actor)] : [] };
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
  prepare(actor, { amount }) {
    const vitals = vitalsOf(actor);
    const gain = (given: number): number => regained(vitals, given, actor.system.exhaustion);
    return {
      facts: {},
      forecast: { rows: [changeRow(vitals.label, vitals.value, gain(amount))] },
      judge: () => amount,
      resolve: (given: number) => ({ changes: [adjust(actor, vitals.path, gain(given))] }),
    };
  },
  tell: ({ verdict }) => told("heal", { amount: verdict }),
});

export const die = deathIn("awakening", asCharacter, {
  changes: letGo,
  offers: (actor) =>
    isNeonate(actor)
      ? [{ label: say("actions.gameEnd.name"), action: "awakening.gameEnd", choices: {}, actor: null }]
      : [],
});

/** One more day without sleep. */
export const exhaust = defineAction({
  id: "awakening.exhaust",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare(actor) {
    const { value, path, label } = vitalsOf(actor);
    // Someone with nothing left to lose just drops.
    const lost = value > 0 ? 1 : 0;
    const changes = [adjust(actor, path, -lost), adjust(actor, EXHAUSTION, lost), setStatus(actor, SLEEPLESS, true)];
    if (value <= 1) changes.push(setStatus(actor, ASLEEP, true));
    const rows = [changeRow(label, value, -lost), changeRow(say("values.exhaustion"), actor.system.exhaustion, lost)];
    return certain({}, { changes }, { rows, notes: told("exhaust").lines, warnings: warnIf(value <= 1, "collapse") });
  },
  tell: () => told("exhaust"),
});

/** Sleep gives back what Exhaustion took. `healed` is whatever else the night restores. */
export function slept(actor: Character, healed = 0): { changes: Change[]; gain: number; row: Row } {
  const vitals = vitalsOf(actor);
  const { exhaustion } = actor.system;
  const gain = regained(vitals, exhaustion + healed);
  const woken = [SLEEPLESS, ASLEEP].map((id) => setStatus(actor, id, false));
  return {
    changes: [adjust(actor, vitals.path, gain), adjust(actor, EXHAUSTION, -exhaustion), ...woken],
    gain,
    row: changeRow(vitals.label, vitals.value, gain),
  };
}

export const sleep = defineAction({
  id: "awakening.sleep",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare(actor) {
    const { changes, row } = slept(actor);
    return certain({}, { changes }, { rows: [row] });
  },
  tell: () => told("sleep"),
});
