// From dice of damage to health levels, and back again.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { amountChoice, targetsChoice, wholeChoice } from "../../../core/actions/choices";
import { deathIn } from "../../../core/actions/death";
import { findTargets } from "../../../core/actions/targets";
import { adjust, type Change, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import type { Field } from "../../../core/sheets/fields";
import { DEAD } from "../../../core/statuses";
import { asCharacter, type Character, ENGULFED, INCAPACITATED, scoreOf, spellsOf } from "../characters";
import { barePool, chanceOf, Pool, rolling, sumRows, tellPool } from "../pools";
import { netOf } from "../roll";
import { HARMS, type Health, mend, soaksWithStamina, wound } from "../rules/harm";
import { ending } from "../spells";
import { choiceField, fullWidth, optionsOf, say, toggleField, wholeField } from "../words";
import { blinding } from "./afflictions";
import { ask } from "./requests";

const kind = v.optional(v.picklist(HARMS), "lethal");
const blow = { kind, engulf: v.optional(v.boolean()), blind: v.optional(v.boolean()) };

function levelsForm(): Field[] {
  return fullWidth([wholeField("amount"), choiceField("kind", optionsOf("harms", HARMS))]);
}

function levelsText(count: number, harm: string): string {
  return say("levels", { count, kind: say(`harms.${harm}`) });
}

export function healthOf(actor: Character): Health {
  const stored = (key: string): number => storedNumber(actor, `system.health.${key}`);
  return {
    value: stored("value"),
    lethal: stored("lethal"),
    aggravated: stored("aggravated"),
    max: actor.system.health.max,
  };
}

export function healthChanges(actor: Character, after: Health): Change[] {
  const before = healthOf(actor);
  const keys = ["value", "lethal", "aggravated"] as const;
  return [
    ...keys.map((key) => adjust(actor, `system.health.${key}`, after[key] - before[key])),
    ...(after.value === before.value ? [] : [setStatus(actor, INCAPACITATED, after.value === 0)]),
  ];
}

/** The attacker's roll. `cap` holds a spell's health levels, before soak. */
export const damage = defineAction({
  id: "ancient.damage",
  followUp: true,
  choices: { dice: wholeChoice(0), cap: v.optional(wholeChoice(0)), targets: targetsChoice, ...blow },
  facts: { pool: Pool },
  verdicts: "number",
  subject: asCharacter,
  prepare(actor, { dice, cap = Infinity, targets, ...rest }) {
    const pool = barePool({ damage: dice });
    const { roll, judge } = rolling(actor, pool);
    return {
      facts: { pool },
      roll,
      judge: (faces) => Math.min(cap, netOf(judge(faces))),
      resolve: (levels: number) => ({
        requests: findTargets(levels > 0 ? targets : []).map((target) => {
          return ask("soak", target, { ...rest, amount: levels });
        }),
      }),
    };
  },
  tell(step) {
    const { dice: _dice, cap, targets, ...rest } = step.choices;
    const offer = { label: say("applyTo"), action: "ancient.soak", choices: { ...rest, amount: step.verdict } };
    return {
      title: say("actions.damage.name"),
      dice: tellPool(step).dice,
      result: { text: levelsText(step.verdict, rest.kind), tone: "plain" },
      reckoning: step.insider && cap !== undefined ? say("actions.damage.cap", { cap }) : undefined,
      offers: targets.length === 0 && step.verdict > 0 ? [offer] : [],
    };
  },
});

function soakPool(actor: Character, harm: (typeof HARMS)[number]): Pool {
  const { nature, armour, size } = actor.system;
  return barePool({ stamina: soaksWithStamina(nature, harm) ? scoreOf(actor, "stamina") : 0, armour, size });
}

/** Run on the character who is hit. Its verdict is the health levels that get through. */
export const soak = defineAction({
  id: "ancient.soak",
  choices: { amount: amountChoice, ...blow, soak: v.optional(v.boolean(), true) },
  facts: { pool: Pool },
  verdicts: "number",
  subject: asCharacter,
  form: () => [...levelsForm(), toggleField("soak")],
  prepare(actor, chosen, earlier) {
    const pool = earlier?.pool ?? (chosen.soak ? soakPool(actor, chosen.kind) : barePool({}));
    const { roll, judge } = rolling(actor, pool);
    const health = healthOf(actor);
    return {
      facts: { pool },
      roll,
      forecast: {
        odds: [
          { label: say("odds.unhurt"), chance: chanceOf(pool, chosen.amount), tone: "good" },
          {
            label: say("odds.down"),
            chance: Math.max(0, 1 - chanceOf(pool, chosen.amount - health.value + 1)),
            tone: "bad",
          },
        ],
        rows: pool.dice > 0 ? sumRows(pool) : [],
      },
      judge: (faces) => Math.max(0, chosen.amount - netOf(judge(faces))),
      resolve(levels: number) {
        const { after, fatal } = wound(health, levels, chosen.kind);
        const changes = healthChanges(actor, after);
        const requests: Request[] = [];
        if (fatal && !actor.statuses.has(DEAD)) requests.push(ask("die", actor));
        if (chosen.blind && levels > 0) changes.push(...blinding(actor, levels));
        if (chosen.engulf && levels > 0 && !fatal) {
          changes.push(setStatus(actor, ENGULFED, true));
          requests.push(ask("resist", actor, { way: "dig", goal: levels, known: true }));
        }
        return { changes, requests };
      },
    };
  },
  prompt(actor, chosen) {
    const take = { label: say("actions.soak.take"), choices: { soak: false } };
    const pool = soakPool(actor, chosen.kind);
    const roll = { label: say("actions.soak.roll", { dice: pool.dice }) };
    return { text: levelsText(chosen.amount, chosen.kind), answers: pool.dice > 0 ? [roll, take] : [take] };
  },
  tell(step) {
    const { choices, verdict: count } = step;
    const bystanders = { label: say("actions.blind.others"), action: "ancient.blind", choices: { turns: count } };
    return {
      title: levelsText(choices.amount, choices.kind),
      dice: tellPool(step).dice,
      result: {
        text: say(count > 0 ? "actions.soak.takes" : "actions.soak.unhurt", { count }),
        tone: count > 0 ? "bad" : "good",
      },
      ...(choices.blind && count > 0 && { lines: [say("actions.soak.blind", { count })], offers: [bystanders] }),
    };
  },
});

/** `kind` is the worst damage that it can close. */
export const heal = defineAction({
  id: "ancient.heal",
  choices: { amount: amountChoice, kind },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: levelsForm,
  prepare: (actor, chosen) => ({
    facts: {},
    forecast: { notes: [say("actions.heal.note")] },
    judge: () => chosen.amount,
    resolve: (levels: number) => ({ changes: healthChanges(actor, mend(healthOf(actor), levels, chosen.kind)) }),
  }),
  prompt: (_actor, chosen) => ({
    text: say("actions.heal.title", { count: chosen.amount }),
    answers: [{ label: say("actions.heal.confirm") }],
  }),
  tell: ({ verdict: count }) => ({ title: say("actions.heal.title", { count }) }),
});

export const die = deathIn("ancient", asCharacter, {
  // Death ends the indefinite spells, and any that were never released.
  changes(actor) {
    const lost = spellsOf(actor).filter(({ system }) => system.committed > 0 || system.minutes === 0);
    return ending(actor, lost);
  },
});
