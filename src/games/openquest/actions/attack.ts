// A blow in three steps: the attack, its damage, and the defence.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { targeted, targetsField } from "../../../core/actions/targets";
import { ownItem } from "../../../core/items";
import { type Dice, formatDice, parseDice, total } from "../../../dice/formula";
import { type Grade, GRADES, passes } from "../../../dice/percentile";
import { asCharacter, type Character, others, picked } from "../characters";
import { damageModifier } from "../rules/character";
import { conditionWarnings, ending, isBusy, isSecret, runningOn } from "../running";
import { deny, say } from "../words";
import {
  ask,
  chanceOf,
  chosenTest,
  difficultyChoice,
  difficultyField,
  forcedTest,
  next,
  rolling,
  tellTest,
  testFacts,
  testOdds,
} from "./testing";

const FISTS = { damage: "1d3", skill: "unarmedCombat" };

/** A `sure` blow can't be avoided, except by Ward. */
const Blow = v.object({ style: v.picklist(["close", "ranged", "sure", "magical"]), critical: v.boolean() });
type Blow = v.InferOutput<typeof Blow>;

function diceIn(formula: string): Dice {
  return parseDice(formula) ?? deny("badDice", { formula });
}

/** With no `item`, it is made with bare hands. */
export const attack = defineAction({
  id: "openquest.attack",
  choices: { item: v.optional(v.string(), ""), difficulty: difficultyChoice, targets: targetsChoice },
  facts: {
    ...testFacts,
    name: v.string(),
    img: v.string(),
    damage: v.string(),
    skill: v.string(),
    directed: v.boolean(),
  },
  verdicts: GRADES,
  subject: asCharacter,
  suggest: () => ({ targets: targeted("openquest").slice(0, 1) }),
  form: (actor, { targets }) => [targetsField(others(actor, targets), { many: false }), difficultyField()],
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
        ? { spends: ending(actor, ({ id }) => id === direct?.id), judge: (): Grade => "success" }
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
  tell: (step) => ({ title: step.facts.name, img: step.facts.img, ...tellTest(step) }),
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
      resolve: (amount) => ({ requests: picked(targets).map((victim) => incoming(actor, victim, blow, amount)) }),
    };
  },
  tell: ({ choices: { blow, targets }, facts, verdict: amount }) => ({
    title: say("fields.damage"),
    result: { text: say("damage", { amount }), tone: "plain" },
    reckoning: blow.critical ? say("actions.strike.critical", facts) : facts.formula,
    offers: targets.length > 0 ? [] : [{ label: say("applyTo"), action: "openquest.damage", choices: { amount } }],
  }),
});

export function modifierText(actor: Character): string {
  const { count, sides } = damageModifier(actor.system.characteristics);
  return count === 0 ? "0" : `${count < 0 ? "−" : "+"}${Math.abs(count)}d${sides}`;
}

/** What a victim is asked about a blow: first their Ward, if it names the attacker. */
export function incoming(attacker: Character, victim: Character, blow: Blow, amount: number): Request {
  const ward = runningOn(victim, "ward").find(({ against }) => against.includes(attacker.uuid));
  if (!ward) return unwarded(victim, blow, amount);
  return { ...ask("defend", victim, { blow, amount, defence: "ward" }), secret: isSecret(ward) };
}

function unwarded(victim: Character, blow: Blow, amount: number): Request {
  const magical = blow.style === "magical";
  return magical ? ask("damage", victim, { amount, magical }) : ask("defend", victim, { blow, amount });
}

const DEFENCES = { dodge: "dodge", parry: "closeCombat", ward: "sorcery", none: "" };
type Defence = keyof typeof DEFENCES;

function defencesOf(actor: Character, { style }: Blow): Defence[] {
  if (style === "sure" || isBusy(actor)) return [];
  return style === "close" ? ["dodge", "parry"] : ["dodge"];
}

function stops(blow: Blow, grade: Grade): boolean {
  return blow.critical ? grade === "critical" : passes(grade);
}

export const defend = defineAction({
  id: "openquest.defend",
  followUp: true,
  choices: {
    blow: Blow,
    amount: v.number(),
    defence: v.optional(v.picklist(["dodge", "parry", "ward", "none"]), "none"),
  },
  facts: testFacts,
  verdicts: GRADES,
  subject: asCharacter,
  prepare(actor, { blow, amount, defence }, earlier) {
    const isWard = defence === "ward";
    const facts = earlier ?? { test: (isWard ? forcedTest : chosenTest)(actor, DEFENCES[defence]) };
    const onward = isWard ? unwarded(actor, blow, amount) : next("damage", actor, { amount });
    return {
      facts,
      ...(defence === "none" ? { judge: (): Grade => "failure" } : rolling(actor, facts.test)),
      resolve: (grade) => ({ requests: stops(blow, grade) ? [] : [onward] }),
    };
  },
  prompt(actor, { blow, defence }) {
    const isWard = defence === "ward";
    const answers = (isWard ? [defence] : defencesOf(actor, blow)).map((each) => ({
      label: say(`defences.${each}`),
      choices: { defence: each },
      chance: chanceOf((isWard ? forcedTest : chosenTest)(actor, DEFENCES[each]), (grade) => stops(blow, grade)),
    }));
    // The text is public and the buttons are not, so only a button says that they are casting.
    const take = { label: say(isBusy(actor) ? "defences.busy" : "defences.take") };
    return { text: say("actions.defend.name"), answers: isWard ? answers : [...answers, take] };
  },
  tell(step) {
    const { blow, defence } = step.choices;
    const title = say(`defences.${defence}`);
    if (defence === "none" && step.verdict === "failure") return { title };
    return {
      title,
      ...tellTest(step),
      lines: [say(`actions.defend.${stops(blow, step.verdict) ? "stopped" : "lands"}`)],
    };
  },
});
