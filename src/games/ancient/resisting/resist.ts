import * as v from "valibot";
import { extended, extendedCurve, MAX_ROLLS } from "../../../dice";
import {
  basis,
  type Basis,
  type Change,
  type Chosen,
  conditionsOn,
  type Consequence,
  dataChoice,
  defineAction,
  defineConsequence,
  GENERAL,
  isDead,
  oneOfChoice,
  only,
  percent,
  type Ref,
  referenceChoice,
  refTo,
  request,
  required,
  setListed,
  stakesChoice,
  toggleChoice,
  wholeChoice,
  whyCannotAct,
  withStakes,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isIncapacitated, ONE_WILLPOWER, type Spell, willpowerLeft } from "../characters";
import { digOut, isBuried } from "../harm/burial";
import { shakeOff } from "../harm/sources";
import { withinDiceLimit } from "../pools/odds";
import { type Pool, poolOf, USUAL_DIFFICULTY } from "../pools/pool";
import { essenceKey, rollScores } from "../pools/scores";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, type Score, successesOf } from "../pools/throwing";
import { essenceOf } from "../scores";
import { hasEffect } from "../spells/aspects";
import { unmark } from "../spells/marks";
import { findSpell } from "../spells/spells";
import { usurperOf } from "../spells/usurpers";
import { localize, localizeShared } from "../strings";

const choices = {
  spell: referenceChoice(),
  name: dataChoice(v.optional(v.string(), "")),
  /** `circle` is one free roll to cross a warding circle. `dig` is Strength against being engulfed, and is free too. */
  way: required(oneOfChoice(["will", "circle", "dig"])),
  /** The id of the condition that they dig out of. */
  burial: referenceChoice(),
  /** The spell runs on, so the struggle is over once it is gone. */
  lasting: toggleChoice(),
  /** The spell has other rows for them, which lapse if they break free. */
  bites: toggleChoice(),
  /** The successes that are still needed. */
  goal: dataChoice(v.pipe(v.number(), v.integer())),
  /** Whether players may know the goal. */
  known: toggleChoice(),
  /** The spell's successes when the struggle began. */
  strength: dataChoice(v.optional(v.number(), 0)),
  difficulty: wholeChoice({ default: USUAL_DIFFICULTY }),
  /** They get one roll, and no more. */
  once: toggleChoice(),
  submit: toggleChoice(),
  /** What they get if they give in, or have no roll left. */
  stakes: stakesChoice(),
};
type Struggle = Chosen<typeof choices>;

export const SPELL_PARTS = ["system.successes", "system.state"] as const;
const MOST_DIGS = 60;

/** One roll of an extended struggle. If it isn't enough, the card asks for another. */
export const resist = defineAction({
  id: "ancient.resist",
  followUp: true,
  passive: true,
  asksConsent: true,
  actor: asCharacter,
  choices,
  form: () => [],
  facts: { ...POOL_FACTS, countered: v.number() },
  verdicts: "signed",
  lapses: ({ world, actor, choices }) => whyOver(world, actor, choices),
  snapshot: ({ world, actor, choices }) => ({
    facts: { ...poolFacts(actor, strugglePool(actor, choices)), countered: counteredSince(world, choices) },
    cost: choices.way === "will" && !choices.submit ? ONE_WILLPOWER : undefined,
    scores: choices.submit ? [] : struggleScores(actor, choices),
    builtOn: choices.spell ? SPELL_PARTS.map((path) => basis(refTo<Spell>(choices.spell), path)) : [],
    warnings: choices.submit ? [] : helplessWarnings(world, actor, choices),
  }),
  dice: (attempt) => (attempt.choices.submit ? undefined : poolDice(attempt)),
  judge: (thrown) => (thrown.choices.submit ? 0 : judgePool(thrown)),
  resolve(step) {
    const { submit, ...struggle } = step.choices;
    if (!submit && breaksFree(step)) return { changes: freeing(step.actor, step.choices) };
    if (submit || struggle.once || struggle.way === "circle") return withStakes({}, step.actor, struggle.stakes);
    const goal = struggle.goal - successesOf(step.verdict);
    return { requests: [request("ancient.resist", step.actor, { ...struggle, goal })] };
  },
  prompt({ world, actor, choices }) {
    const goal = Math.max(0, choices.goal - counteredSince(world, choices));
    const rolls = rollsInOdds(actor, choices);
    const knowers = choices.known ? "everyone" : "gm";
    const pool = withinDiceLimit(strugglePool(actor, choices));
    const roll =
      choices.way === "dig"
        ? { label: digLabel(pool, goal) }
        : {
            label: localize(choices.way === "will" ? "actions.resist.confirm" : "actions.resist.cross"),
            chance: only(knowers, extended({ ...pool, rolls, goal })),
            chanceOf: rolls > 1 ? "ancient.actions.resist.onAllRolls" : "ancient.actions.resist.onThisRoll",
          };
    const giveIn = { label: localize("actions.resist.submit"), choices: { submit: true } };
    const text = titleOf(choices);
    return {
      text: only(knowers, localize(`actions.resist.needs.${choices.way}`, { name: choices.name, count: goal }), text),
      answers: rolls > 0 ? [roll, giveIn] : [giveIn],
    };
  },
  cardContent(step) {
    const title = titleOf(step.choices);
    if (step.choices.submit) return { title, lines: [localize("actions.resist.submits")] };
    return {
      ...poolContent(step),
      title,
      lines: [localize(breaksFree(step) ? "actions.resist.free" : "actions.resist.held")],
    };
  },
});

/** Digging is free and adds up, so its odds are for the fewest rolls that are likely to do it. */
function digLabel(pool: Pool, goal: number): string {
  const curve = extendedCurve({ ...pool, rolls: MOST_DIGS, goal }, 1);
  const likely = curve.findIndex((chance) => chance >= 0.5);
  const count = likely < 0 ? MOST_DIGS : likely;
  return localize("actions.resist.digOut", { count, chance: percent(curve[count] ?? 0) });
}

function whyOver(world: World, actor: Character, { way, burial, spell, lasting }: Struggle): string | undefined {
  if (isDead(actor)) return localizeShared("lapses.dead");
  if (way === "dig") return isBuried(actor, burial) ? undefined : localize("lapses.unburied");
  if (!lasting) return undefined;
  const now = findSpell(world, spell)?.system;
  if (now?.state !== "running" || (way === "circle" && !hasEffect(now.rows, "circle")))
    return localize("refusals.spellGone");
  if (way === "circle" && usurperOf(world, { uuid: spell })?.actor?.uuid === actor.uuid) return localize("lapses.free");
  return way === "circle" || now.targets.includes(actor.uuid) ? undefined : localize("lapses.free");
}

/** Being buried stops nobody from digging or from resisting, so the engine's rule of who can act is too wide. */
function helplessWarnings(world: World, actor: Character, { way }: Struggle): string[] {
  const isHeld = way === "dig" && conditionsOn(actor, GENERAL).some(({ terms }) => terms.cannotAct);
  const why = way === "circle" || isHeld || isIncapacitated(actor) ? whyCannotAct(world, actor) : undefined;
  return why ? [localizeShared("card.cannotAct", { why })] : [];
}

function titleOf({ way, name }: Struggle): string {
  return localize(`actions.resist.${way}`, { name });
}

/** Text, "Warding Strength": Essence adds to Willpower against a circle. Text, "Special Effects": digging takes Strength. */
function strugglePool(actor: Character, { way, difficulty }: Struggle): Pool {
  const { attributes, willpower } = actor.system;
  if (way === "dig") return poolOf(actor, { strength: attributes.strength }, { base: difficulty });
  const essence = way === "circle" ? essenceOf(actor.system) : 0;
  return poolOf(actor, { willpower: willpower.max, essence }, { base: difficulty });
}

function struggleScores(actor: Character, { way }: Struggle): Basis[] {
  return rollScores(
    actor,
    way === "dig" ? "attributes.strength" : "willpower.max",
    way === "circle" && essenceKey(actor),
  );
}

/** The successes that countermagic has taken from the spell meanwhile, which no longer have to be beaten. */
function counteredSince(world: World, { spell, strength }: Struggle): number {
  return Math.max(0, strength - (findSpell(world, spell)?.system.successes ?? strength));
}

/** The odds on the button are for all the rolls that Willpower can pay for or, where they are free, for the next one. */
function rollsInOdds(actor: Character, { way, once }: Struggle): number {
  if (way !== "will") return 1;
  return Math.min(willpowerLeft(actor), once ? 1 : MAX_ROLLS);
}

function breaksFree({
  choices,
  facts,
  verdict,
}: {
  choices: Struggle;
  facts: { countered: number };
  verdict: Score;
}): boolean {
  return successesOf(verdict) >= choices.goal - facts.countered;
}

/** Our ruling: crossing a circle once lifts neither the circle nor a ward that was cast with it. */
function freeing(actor: Ref<Character>, { way, spell, name, burial, bites }: Struggle): (Change | Consequence)[] {
  if (way === "circle") return [];
  if (way === "dig") return [climbOut(actor, burial)];
  return [
    setListed(refTo<Spell>(spell), "system.targets", actor.uuid, false),
    ...(bites ? [shakeOff(actor, spell)] : []),
    throwOff(actor, spell, name),
  ];
}

const throwOff = defineConsequence((world, actor: Character, uuid: string, name: string) => ({
  changes: unmark(world, actor, { uuid, name }),
}));

const climbOut = defineConsequence((world, actor: Character, burial: string) => ({
  changes: digOut(world, actor, burial),
}));
