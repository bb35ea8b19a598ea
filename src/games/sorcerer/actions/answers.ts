// The second half of an opposed roll: from an opponent, from the GM, or again after a tie.
import * as v from "valibot";
import { type Attempt, defineAction, type Parsed } from "../../../core/actions/action";
import { lineChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { findActor } from "../../../core/lookup";
import { MAX_DICE } from "../../../dice/formula";
import { beatFaces } from "../../../dice/pool-odds";
import {
  abilityNamed,
  asCharacter,
  type Character,
  clear,
  isCharacter,
  isDemon,
  rollable,
  strongest,
} from "../characters";
import { endTurn, hasActionLeft, type Turn, turnOf } from "../rounds";
import { FULL_DEFENCE, moveOf } from "../rules/moves";
import { say, toggleField, wholeField } from "../words";
import { isShown, type Met, metFacts, Opened, reckoning, Side, tellBout } from "./bout";
import { Choices, modifier, poolChoices } from "./choices";
import { contest, type Lead, meet } from "./contest";
import { damageField, diceField, poolFields, scoreField } from "./forms";
import { fixedSide, opposingPool, Pool, usualAnswer } from "./pools";
import { checkStake } from "./stakes";

/** The GM's dice for either side, and their word on the kind of damage. */
const rulings = { opened: Opened, boon: modifier, favour: modifier, damage: lineChoice };
const answerChoices = { ...rulings, ...poolChoices, keep: tickChoice, ward: tickChoice };
type Answer = Parsed<typeof answerChoices>;

const shared = { followUp: true, facts: metFacts, verdicts: "signed", subject: asCharacter } as const;

function ruled({ opened, damage }: Parsed<typeof rulings>): Opened {
  return damage ? { ...opened, choices: { ...opened.choices, damage } } : opened;
}

/** The chance of winning against dice that have fallen, where the viewer may know it. */
function chanceOf({ a, thrown, sides }: Opened, { b, counts: [extra, dice = 1] }: Met): number | undefined {
  return b && isShown(a) && isShown(b) && !extra && dice <= MAX_DICE ? beatFaces(dice, thrown, sides) : undefined;
}

function answer(opened: Opened, met: Met): Attempt<Met, Lead> {
  const chance = chanceOf(opened, met);
  const forecast: Forecast = {
    odds: chance === undefined ? [] : [{ label: say("odds.win"), chance, tone: "good" }],
    rows: met.b && isShown(met.b) ? [{ label: met.b.name, text: reckoning(met.b) }] : [],
  };
  return { facts: met, forecast, ...contest(opened, met) };
}

/** The turn of someone who is attacked before they have acted. */
function interrupted(actor: Character, { kind }: Opened): Turn | undefined {
  const turn = moveOf(kind).hostile ? turnOf(actor) : undefined;
  return turn?.roll && hasActionLeft(turn) ? turn : undefined;
}

function defence(actor: Character, c: Answer): Pool {
  const { kind, by, choices } = c.opened;
  const turn = interrupted(actor, c.opened);
  const isKept = turn && c.keep;
  const pool = isKept
    ? new Pool(actor)
    : opposingPool(actor, asCharacter(findActor(by)), kind, v.parse(Choices, choices), c.score);
  if (isKept) pool.add("keep", 1);
  else if (turn) pool.spends.push(...endTurn(turn, "dropped"));
  const isBraced = moveOf(kind).hostile && turnOf(actor)?.plan?.move === "defend";
  if (isBraced) pool.add("defend", FULL_DEFENCE);
  // This defence is their action, so it bears the next-action penalty and ends it.
  if (isBraced || (turn && !isKept)) pool.spends.push(...clear(actor, "next"));
  if (c.ward) pool.addAbility(protection(actor, c.opened) ?? strongest(actor, "protection"));
  pool.addExtras(c);
  pool.add("boon", c.boon);
  return pool;
}

/** The Protection that fits an attack made with an ability. */
function protection(actor: Character, { kind, by, choices }: Opened): ReturnType<typeof strongest> {
  const attack = moveOf(kind).hostile && abilityNamed(asCharacter(findActor(by)), v.parse(Choices, choices).item);
  return attack ? strongest(actor, "protection", attack.item.system.against) : undefined;
}

export const oppose = defineAction({
  ...shared,
  id: "sorcerer.oppose",
  choices: answerChoices,
  suggest: (actor, given) => ({ ward: protection(actor, v.parse(Opened, given.opened)) !== undefined }),
  form: (actor, { opened }) => [
    ...(interrupted(actor, opened) ? [toggleField("keep")] : []),
    scoreField(actor),
    ...poolFields(actor),
    ...(strongest(actor, "protection") ? [toggleField("ward")] : []),
  ],
  amend: (_actor, { opened }) => [
    diceField("favour"),
    diceField("boon"),
    ...(moveOf(opened.kind).hostile ? damageField() : []),
  ],
  prepare(actor, c, earlier) {
    const opened = ruled(c);
    if (earlier) return answer(opened, earlier);
    // Another sorcerer may have bound it since the first half.
    checkStake(opened.kind, asCharacter(findActor(opened.by)), actor);
    const pool = defence(actor, c);
    return { ...answer(opened, meet(opened, pool.side, c.favour)), spends: pool.spends };
  },
  prompt(actor, c) {
    const { kind, a, title, choices, by } = c.opened;
    const text = say("answers.to", { name: a.name, title });
    if (!findActor(by)) return { text, answers: [] };
    const [fixed] = moveOf(kind).against ?? [];
    const first =
      fixed === "humanity" && isDemon(actor) ? "power" : (fixed ?? usualAnswer(actor, v.parse(Choices, choices)));
    const scores = rollable(actor).filter(({ value }) => value === first || (!fixed && value !== "humanity"));
    const labelOf = (id: string): string =>
      scores.find(({ value }) => value === id)?.label ?? say("actions.oppose.confirm");
    const ids = [...new Set([first, ...scores.map(({ value }) => value)])];
    const options: { label: string; choices: Partial<Answer> }[] = interrupted(actor, c.opened)
      ? [
          { label: say("answers.drop", { score: labelOf(first) }), choices: {} },
          { label: say("answers.keep"), choices: { keep: true } },
        ]
      : ids.map((id) => ({ label: labelOf(id), choices: fixed ? {} : { score: id } }));
    const ward = protection(actor, c.opened) !== undefined;
    const chance = (made: Partial<Answer>): number | undefined =>
      isDemon(actor) && !game.user.isGM
        ? undefined
        : chanceOf(c.opened, meet(c.opened, defence(actor, { ...c, ward, ...made }).side, c.favour));
    const more = { label: say("more"), ask: true, choices: { score: first } };
    return { text, answers: [...options.map((each) => ({ ...each, chance: chance(each.choices) })), more] };
  },
  tell: ({ choices: { opened }, facts, verdict, faces }) => ({
    ...tellBout(opened, facts, verdict, faces),
    title: say("answers.told"),
  }),
});

const USUAL_DICE = [1, 2, 3, 4, 6];

/** The GM names the dice that oppose a roll. */
export const resist = defineAction({
  ...shared,
  id: "sorcerer.resist",
  gmOnly: true,
  choices: { ...rulings, dice: v.optional(wholeChoice(1, MAX_DICE), 3) },
  form: () => [wholeField("dice", { min: 1 }), diceField("favour")],
  amend: () => [diceField("favour")],
  prepare: (_actor, c, earlier) => answer(c.opened, earlier ?? meet(c.opened, fixedSide(c.dice), c.favour)),
  prompt: () => ({
    text: say("actions.resist.name"),
    answers: [
      ...USUAL_DICE.map((dice) => ({ label: String(dice), choices: { dice } })),
      { label: say("more"), ask: true },
    ],
  }),
  tell: ({ choices, facts, verdict, faces }) => ({
    ...tellBout(choices.opened, facts, verdict, faces),
    title: say("results.opposition"),
  }),
});

/** Throws both pools again, after a complete tie. */
export const reroll = defineAction({
  ...shared,
  id: "sorcerer.reroll",
  choices: { opened: Opened, b: Side, counts: metFacts.counts },
  prepare(actor, { opened, ...met }, earlier) {
    const target = findActor(opened.on);
    if (!earlier) checkStake(opened.kind, actor, isCharacter(target) ? target : undefined);
    return { facts: met, ...contest(opened, earlier ?? met) };
  },
  tell: ({ choices, facts, verdict, faces }) => ({
    ...tellBout(choices.opened, facts, verdict, faces),
    title: say("actions.reroll.confirm"),
  }),
});
