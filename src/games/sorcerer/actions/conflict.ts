// A round: everyone declares, the GM locks, all roll, and actions resolve from the highest roll down.
import * as v from "valibot";
import { type Attempt, defineAction, nobody } from "../../../core/actions/action";
import { lineChoice } from "../../../core/actions/choices";
import { combatantIn, fightInView, findFight, takePlace } from "../../../core/fights";
import { type Change, set, setListed, setStatus } from "../../../core/ledger/change";
import { publicName } from "../../../core/public-face";
import { DEAD } from "../../../core/statuses";
import { listed } from "../../../core/text";
import {
  amount,
  asCharacter,
  type Character,
  clear,
  CONFUSED,
  isDemon,
  penalties,
  raise,
  score,
  strongest,
  valueOf,
} from "../characters";
import { VictoryRoll } from "../roll";
import {
  endTurn,
  hasActionLeft,
  isForeign,
  isLocked,
  mark,
  mustRoll,
  reorder,
  roundOf,
  roundPath,
  type Turn,
  turnAt,
  turnOf,
  turnsIn,
  upNext,
} from "../rounds";
import { dieSize } from "../setting";
import { deny, optionsOf, say, selectField, textField, toggleField, warnIf } from "../words";
import { metFacts, Opened, sizeOf } from "./bout";
import { type Choices, DECLARED, modifier, planChoices, unusual, USUAL } from "./choices";
import type { Lead } from "./contest";
import { armed, asLastRound, type Declared, EASY, describe } from "./declared";
import { deed } from "./deed";
import { diceField, moveFields, reviseMove, suggestMove } from "./forms";
import { attemptFrom, factsFor, moveFacts, type MoveFacts, type Plan, planMove, tellMove, withoutDice } from "./moves";
import { ask, next } from "./requests";

const AIM_DICE = 1;

const inFight = { choices: { combat: lineChoice }, suggest: fightInView };

function planDeclared(actor: Character, plan: Declared): Plan {
  const c: Choices = EASY.includes(plan.move)
    ? { ...USUAL, score: "stamina", bonus: plan.bonus, boon: plan.boon }
    : plan;
  return planMove(actor, EASY.includes(plan.move) ? "roll" : plan.move, c);
}

function toThrow({ actor, place }: Turn, automatic: boolean): ReturnType<typeof ask> {
  return { ...ask("throw", actor), automatic, secret: place.hidden };
}

export const declare = deed(
  "declare",
  {
    choices: { ...planChoices, ...inFight.choices },
    wide: true,
    subject: asCharacter,
    suggest: (actor, given) => ({
      ...suggestMove(actor, typeof given.move === "string" ? given.move : "roll", given),
      ...(given.move === undefined && (turnOf(actor)?.plan ?? asLastRound(actor))),
      ...fightInView(),
    }),
    revise: (actor, c, changed) =>
      changed === "move"
        ? { ...USUAL, ...suggestMove(actor, c.move, { ...c, item: "" }), ...armed(actor, c.move), targets: c.targets }
        : reviseMove(actor, c.move, c, changed),
    form: (actor, c) => [
      selectField("move", optionsOf("moves", DECLARED)),
      textField("intent"),
      ...(c.move === "defend" ? [] : EASY.includes(c.move) ? [diceField("bonus")] : moveFields(actor, c.move, c)),
    ],
  },
  (actor, { combat, ...plan }) => {
    const fight = findFight(combat);
    const turn = turnAt(combatantIn(fight, actor));
    const joining = takePlace(fight, actor, null);
    if (isForeign(fight)) return { changes: turn ? [] : [joining], says: ["foreign"] };
    if (turn?.roll || turn?.done) deny("rolled");
    const { move, intent } = plan;
    const planned = move === "defend" ? { notes: [say("about.defend")] } : planDeclared(actor, plan).forecast;
    const stored = JSON.stringify({ ...unusual(plan), move, intent });
    if (joining.kind === "create") foundry.utils.setProperty(joining.data, `${roundPath(fight)}.plan`, stored);
    const isLate = isLocked(fight);
    return {
      changes: [turn ? mark(turn, "plan", stored) : joining],
      requests: isLate && move !== "defend" ? [ask("throw", actor)] : [],
      values: { plan: describe(actor, plan) },
      secret: turn?.place.hidden,
      forecast: {
        ...planned,
        heading: undefined,
        warnings: [...("warnings" in planned ? (planned.warnings ?? []) : []), ...warnIf(isLate, "locked")],
      },
    };
  },
);

export const lock = deed(
  "lock",
  {
    ...inFight,
    choices: { ...inFight.choices, together: v.optional(v.boolean(), true) },
    gmOnly: true,
    subject: nobody,
    form: () => [toggleField("together", { half: false })],
  },
  (_none, { combat, together }) => {
    const fight = findFight(combat);
    const turns = turnsIn(fight);
    const rolling = turns.filter(mustRoll);
    if (rolling.length === 0) deny("nobodyActs");
    const silent = turns.filter(({ plan }) => !plan).map(({ actor }) => publicName(actor));
    const demon = turns.find(({ actor, place }) => isDemon(actor) && !place.hidden)?.actor;
    const unnerved =
      demon && !isLocked(fight)
        ? turns.filter(
            ({ actor, place }) => valueOf(actor, "hardened") === false && !place.hidden && !actor.statuses.has(DEAD),
          )
        : [];
    return {
      // Foundry keeps the turn with whoever has it when initiatives change, so nobody has it until the dice are down.
      changes: [set(fight, "round", roundOf(fight)), set(fight, "turn", null), set(fight, roundPath(fight), true)],
      requests: [
        ...rolling.map((turn) => toThrow(turn, together)),
        ...unnerved.map(({ actor }) => ask("dread", actor, { targets: [demon?.uuid] })),
      ],
      values: { round: roundOf(fight) },
      forecast: {
        rows: turns.flatMap(({ actor, plan }) =>
          plan ? [{ label: publicName(actor), text: describe(actor, plan, true) }] : [],
        ),
        warnings: warnIf(silent.length, "silent", { names: listed(silent) }),
      },
    };
  },
);

/** The tracker's own roll button. The order comes from declared actions, so it leads to whichever step is due. */
export const initiative = defineAction({
  id: "sorcerer.initiative",
  ...inFight,
  facts: {},
  subject: asCharacter,
  prepare(actor, { combat }): Attempt<object, Lead> {
    const fight = findFight(combat);
    if (isForeign(fight)) {
      return {
        facts: {},
        roll: VictoryRoll.of([Math.max(1, score(actor, "stamina"))], dieSize(), isDemon(actor)),
        judge: (faces) => Math.max(...faces.flat()),
        resolve: (highest) => ({ changes: [takePlace(fight, actor, Number(highest))] }),
      };
    }
    const turn = turnAt(combatantIn(fight, actor));
    if (turn?.plan && !isLocked(fight)) deny("unlocked");
    if (turn?.plan && !mustRoll(turn)) deny("placed");
    const request = turn?.plan ? toThrow(turn, true) : ask("declare", actor, { combat });
    return { facts: {}, judge: () => "asked", resolve: () => ({ requests: [request] }) };
  },
  tell: ({ verdict }) => ({
    title: say("actions.initiative.name"),
    dice: [],
    lines: [say(`actions.initiative.${verdict === "asked" ? verdict : "result"}`, { highest: verdict })],
  }),
});

/** Rolls a declared action's pool, which then waits for its turn. */
export const throwPool = defineAction({
  id: "sorcerer.throw",
  followUp: true,
  choices: { boon: modifier },
  facts: { opened: Opened, ...metFacts, stopped: v.optional(v.string()) },
  subject: asCharacter,
  amend: () => [diceField("boon")],
  prepare(actor, { boon }, earlier) {
    const turn = turnOf(actor);
    if (!turn?.plan || turn.plan.move === "defend") deny("undeclared");
    if (turn.roll) deny("rolled");
    const planned = earlier ? undefined : planDeclared(actor, { ...turn.plan, boon });
    const { opened, stopped } = earlier ?? planned ?? deny("undeclared");
    const fast = strongest(actor, "fast");
    const counts = earlier?.counts ?? (stopped ? [] : [Math.max(1, sizeOf(opened.a)), fast?.power ?? 0]);
    return {
      facts: { opened, counts, stopped },
      roll: VictoryRoll.of(counts, opened.sides, opened.a.secret || fast?.demon !== undefined),
      spends: stopped ? [] : planned?.pool.spends,
      forecast: planned?.forecast,
      judge: () => "thrown",
      resolve(_thrown, faces) {
        if (stopped) {
          const { changes = [], ...rest } = withoutDice(actor, "throw", USUAL, opened, stopped);
          return { ...rest, changes: [...changes, ...endTurn(turn, "lost")] };
        }
        // Fast adds its dice to the order, and not to the action.
        const roll = {
          opened: { ...opened, thrown: [...(faces[0] ?? [])] },
          order: faces.flat(),
          wounds: amount(actor, "lasting"),
        };
        return {
          changes: [
            mark(turn, "roll", roll),
            ...(turn.done ? [mark(turn, "done", "")] : []),
            ...reorder({ ...turn, roll, done: "" }),
          ],
        };
      },
    };
  },
  tell: ({ facts, verdict, faces }) => ({ ...tellMove(facts, verdict, faces), title: say("actions.throw.name") }),
});

/** Sets the dice that were rolled for the round against whatever opposes them. */
export const resolve = defineAction({
  id: "sorcerer.resolve",
  choices: {},
  facts: moveFacts,
  verdicts: "signed",
  subject: asCharacter,
  prepare(actor, _none, earlier): Attempt<MoveFacts, Lead> {
    if (earlier) return attemptFrom(actor, "resolve", v.parse(v.object(planChoices), earlier.opened.choices), earlier);
    const turn = turnOf(actor);
    if (!turn?.plan || !turn.roll || !hasActionLeft(turn)) deny("nothingToResolve");
    const { plan, roll } = turn;
    // Dice that have fallen stay, so wounds taken since go to the opponent.
    const gift = roll.opened.gift + Math.max(0, penalties(actor) - roll.wounds);
    const isEasy = EASY.includes(plan.move);
    const opened = { ...roll.opened, gift, ...(isEasy && { kind: plan.move, title: say(`moves.${plan.move}`) }) };
    const first = upNext(turn.place.parent);
    const aim: Change[] = plan.move === "aim" ? [raise(actor, "edge", AIM_DICE)] : [];
    return {
      ...attemptFrom(actor, "resolve", plan, factsFor(actor, plan, opened, isEasy ? "done" : undefined)),
      spends: [...endTurn(turn, "acted"), ...clear(actor, "next"), ...aim],
      secret: turn.place.hidden,
      forecast: { notes: [describe(actor, plan)], warnings: warnIf(first?.place.id !== turn.place.id, "outOfTurn") },
    };
  },
  tell: ({ facts, verdict, faces }) => tellMove(facts, verdict, faces),
});

/** After the fight, Vitality closes wounds. */
export const aftermath = deed("aftermath", { ...inFight, gmOnly: true, subject: nobody }, (_none, { combat }) => {
  const turns = turnsIn(findFight(combat));
  return {
    changes: turns.flatMap(({ actor }) => [
      ...clear(actor, "next", "held", "edge", "willed"),
      setStatus(actor, CONFUSED, false),
      // Victories traded to a round would come back in that round of the next fight.
      ...actor.system.victories
        .filter(({ round }) => round > 0)
        .map((each) => setListed(actor, "system.victories", { ...each }, false)),
    ]),
    requests: turns.flatMap(({ actor, place }) => {
      const vitality = amount(actor, "lasting") > 0 && !actor.statuses.has(DEAD) && strongest(actor, "vitality");
      return vitality
        ? [{ ...next("use", actor, { item: vitality.item.uuid, targets: [] }), secret: place.hidden }]
        : [];
    }),
  };
});
