// A blow in three steps: the attack, its damage, and the defence.
import * as v from "valibot";
import { defineAction, type Request, type Told } from "../../../core/actions/action";
import { idChoice, targetsChoice } from "../../../core/actions/choices";
import type { Offer, Story } from "../../../core/chat/story";
import { ownItem } from "../../../core/items";
import { type Dice, formatDice, parseDice, total } from "../../../dice/formula";
import { type PercentileGrade, PERCENTILE_GRADES, passes } from "../../../dice/percentile";
import { aimedAt, asCharacter, type Character, isCharacter, othersField, othersTargeted, picked } from "../characters";
import { damageModifier } from "../rules/character";
import { conditionWarnings, ending, helpless, isBusy, isSecret, runningOn } from "../running";
import { deny, say } from "../words";
import { ask, next } from "./requests";
import {
  chanceOf,
  chosenTest,
  difficultyChoice,
  difficultyField,
  forcedTest,
  rolling,
  tellTest,
  type Test,
  testFacts,
  testOdds,
} from "./rolling";

const FISTS = { damage: "1d3", skill: "unarmedCombat" };

/** A `sure` blow can't be avoided, except by Ward. */
const Blow = v.object({ style: v.picklist(["close", "ranged", "sure"]), critical: v.boolean() });
type Blow = v.InferOutput<typeof Blow>;

function diceIn(formula: string): Dice {
  return parseDice(formula) ?? deny("badDice", { formula });
}

/** With no `item`, it is made with bare hands. */
export const attack = defineAction({
  id: "openquest.attack",
  choices: { item: idChoice, difficulty: difficultyChoice, targets: targetsChoice },
  facts: {
    ...testFacts,
    name: v.string(),
    img: v.string(),
    damage: v.string(),
    skill: v.string(),
    directed: v.boolean(),
  },
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  suggest: (actor) => ({ targets: othersTargeted(actor).slice(0, 1) }),
  form: (actor, { targets }) => [othersField(actor, targets, { many: false }), difficultyField()],
  prepare(actor, { item, difficulty, targets }, earlier) {
    const weapon = item && !earlier ? ownItem(actor, "openquestWeapon", item) : undefined;
    const { damage, skill } = earlier ?? weapon?.system ?? FISTS;
    const isRanged = skill === "rangedCombat";
    const [direct] = isRanged ? runningOn(actor, "direct") : [];
    const facts = earlier ?? {
      test: chosenTest(actor, skill, difficulty),
      name: weapon?.name ?? say("skills.unarmedCombat"),
      img: weapon?.img ?? "systems/sorceries/icons/openquest/punch.svg",
      damage,
      skill,
      directed: direct !== undefined,
    };
    const { test, name, img, directed } = facts;
    const style = isRanged ? "ranged" : "close";
    picked(targets);
    return {
      facts,
      ...(directed
        ? { spends: ending(actor, ({ id }) => id === direct?.id), judge: (): PercentileGrade => "success" }
        : rolling(actor, test)),
      forecast: {
        heading: { text: name, img },
        tags: [formatDice(diceIn(damage))],
        ...(directed ? { notes: [say("forecast.directed")] } : { odds: testOdds(test) }),
        warnings: conditionWarnings(actor),
      },
      resolve(grade) {
        const blow = { style: directed ? "sure" : style, critical: grade === "critical" };
        return { requests: passes(grade) ? [next("strike", actor, { damage, blow, targets })] : [] };
      },
    };
  },
  tell: (step) => ({
    title: step.facts.name,
    img: step.facts.img,
    tags: aimedAt(step.choices.targets),
    ...tellTest(step),
  }),
});

export const strike = defineAction({
  id: "openquest.strike",
  followUp: true,
  choices: { damage: v.string(), blow: Blow, targets: targetsChoice },
  facts: { formula: v.string() },
  verdicts: "number",
  subject: asCharacter,
  prepare(actor, { damage, blow, targets }) {
    const { groups, bonus } = diceIn(damage);
    const { count, sides } = damageModifier(actor.system.characteristics);
    const might = blow.style === "close" && count !== 0 ? [{ count: Math.abs(count), sides }] : [];
    const most = groups.reduce((sum, group) => sum + group.count * group.sides, bonus);
    return {
      facts: { formula: formatDice({ groups, bonus }) + (might.length > 0 ? ` ${modifierText(actor)}` : "") },
      roll: { dice: { groups: [...groups, ...might], bonus } },
      judge(faces) {
        const weapon = blow.critical ? most : total(faces.slice(0, groups.length), bonus);
        return Math.max(0, weapon + Math.sign(count) * total(faces.slice(groups.length)));
      },
      resolve: (amount) => ({
        requests: picked(targets).flatMap((victim) =>
          warded(actor, victim, [ask("defend", victim, { blow, amount })], blow.critical),
        ),
      }),
    };
  },
  tell: ({ actor, choices: { blow, targets }, facts, verdict: amount }) => ({
    title: say("fields.damage"),
    result: { text: say("damage", { amount }), tone: "plain" },
    reckoning: blow.critical ? say("actions.strike.critical", facts) : facts.formula,
    offers:
      targets.length > 0
        ? []
        : [
            wardedOffer(
              actor,
              { label: say("applyTo"), action: "openquest.defend", choices: { blow, amount } },
              { automatic: false, critical: blow.critical },
            ),
          ],
  }),
});

export function modifierText(actor: Character): string {
  const { count, sides } = damageModifier(actor.system.characteristics);
  return count === 0 ? "0" : `${count < 0 ? "−" : "+"}${Math.abs(count)}d${sides}`;
}

/** Puts a victim's Ward, if it names the attacker, ahead of what they would be asked. */
export function warded(attacker: Character, victim: Character, requests: Request[], critical = false): Request[] {
  const spell = runningOn(victim, "ward").find(({ against }) => against.includes(attacker.uuid));
  if (!spell || requests.length === 0) return requests;
  const onward = requests.map(({ action, choices }) => ({ action, choices }));
  return [{ ...ask("ward", victim, { onward, critical }), secret: isSecret(spell) }];
}

/** An offer whose victims, picked afterwards, meet the attack as those who were aimed at do. */
export function wardedOffer(
  attacker: Actor.Implementation | null,
  offer: Offer,
  { automatic = true, critical = false } = {},
): Offer {
  const { action, choices } = offer;
  return {
    ...offer,
    route(actor) {
      const request = { action, actor, choices, automatic };
      return isCharacter(attacker) ? warded(attacker, asCharacter(actor), [request], critical)[0] : request;
    },
  };
}

function stops({ critical }: { critical: boolean }, grade: PercentileGrade): boolean {
  return critical ? grade === "critical" : passes(grade);
}

function tellDefence(defence: string, blow: { critical: boolean }, step: Told<unknown, { test: Test }, PercentileGrade>): Story {
  const lines = [say(`actions.defend.${stops(blow, step.verdict) ? "stopped" : "lands"}`)];
  return { title: say(`defences.${defence}`), ...tellTest(step), lines };
}

export const ward = defineAction({
  id: "openquest.ward",
  followUp: true,
  choices: {
    onward: v.array(v.object({ action: v.string(), choices: v.record(v.string(), v.unknown()) })),
    critical: v.boolean(),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  prepare: (actor, blow, facts = { test: forcedTest(actor, "sorcery") }) => ({
    facts,
    ...rolling(actor, facts.test),
    resolve: (grade) => ({ requests: stops(blow, grade) ? [] : blow.onward.map((each) => ({ ...each, actor })) }),
  }),
  prompt: (actor, blow) => ({
    text: say("actions.ward.name"),
    answers: [
      { label: say("defences.ward"), chance: chanceOf(forcedTest(actor, "sorcery"), (grade) => stops(blow, grade)) },
    ],
  }),
  tell: (step) => tellDefence("ward", step.choices, step),
});

const DEFENCES = { dodge: "dodge", parry: "closeCombat", none: "" };

function defencesOf(actor: Character, { style }: Blow): (keyof typeof DEFENCES)[] {
  if (style === "sure" || isBusy(actor)) return [];
  return style === "close" ? ["dodge", "parry"] : ["dodge"];
}

export const defend = defineAction({
  id: "openquest.defend",
  followUp: true,
  choices: { blow: Blow, amount: v.number(), defence: v.optional(v.picklist(["dodge", "parry", "none"]), "none") },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  prepare: (actor, { blow, amount, defence }, facts = { test: chosenTest(actor, DEFENCES[defence]) }) => ({
    facts,
    ...(defence === "none" ? { judge: (): PercentileGrade => "failure" } : rolling(actor, facts.test)),
    resolve: (grade) => ({ requests: stops(blow, grade) ? [] : [next("damage", actor, { amount })] }),
  }),
  prompt(actor, { blow }) {
    const answers = defencesOf(actor, blow).map((defence) => ({
      label: say(`defences.${defence}`),
      choices: { defence },
      chance: chanceOf(chosenTest(actor, DEFENCES[defence]), (grade) => stops(blow, grade)),
    }));
    // The text is public and the buttons are not, so only a button says that they are casting.
    const take = { label: say(isBusy(actor) ? "defences.busy" : "defences.take") };
    // "Answer for all NPCs" presses the first.
    return { text: say("actions.defend.name"), answers: helpless(actor) ? [take, ...answers] : [...answers, take] };
  },
  tell(step) {
    const { blow, defence } = step.choices;
    const isTaken = defence === "none" && step.verdict === "failure";
    return isTaken ? { title: say("defences.none") } : tellDefence(defence, blow, step);
  },
});
