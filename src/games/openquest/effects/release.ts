import * as v from "valibot";
import { parseDice, total } from "../../../dice";
import {
  type ActionRequest,
  type CardContext,
  type Chosen,
  conditionRequests,
  dataChoice,
  defineAction,
  defineConsequence,
  formatList,
  type Judged,
  type Offer,
  type Parsed,
  pendingConditions,
  type Ref,
  request,
  targetsChoice,
  triggeredBy,
  withoutBlanks,
  withoutControl,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacters, visibleNames } from "../characters";
import { interrupt } from "../conditions/endings";
import { KEPT_UP, runningOn, startSpell, staysPrivate } from "../conditions/running";
import { behindWard, wardedOffer } from "../fighting/warding";
import { Build } from "../spells/build";
import { aimOf, damageOf, designOf, durationOf, lasts, type SpellKind } from "../spells/kinds";
import { CastingPlan } from "../spells/plan";
import { localize } from "../strings";
import { incomingNames, type IncomingSpell, isCalledOff, needsChant, timedBy } from "./incoming";
import { callsOn, type Loosed } from "./reach";

const choices = {
  parts: dataChoice(CastingPlan.entries.parts),
  build: dataChoice(Build),
  targets: withoutControl(targetsChoice()),
};
const facts = {
  /** Each lasting spell's id is this and its place in the blend. */
  id: v.string(),
  /** The names of those who were aimed at, and are beyond its reach. */
  spared: v.array(v.string()),
};
type Spells = Pick<CastingPlan, "parts" | "build">;
type Release = Judged<Character, Chosen<typeof choices>, Parsed<typeof facts>, number>;

const reachTargets = defineConsequence((world, caster: Character, step: Release & CardContext) => {
  // Our ruling: a spell that can't reach everyone takes them in the list's order.
  const aimedAt = findCharacters(world, step.choices.targets);
  const hit = aimedAt.slice(0, reachOf(step));
  const loosed = loosedBy(step, hit);
  const own = loosed.flatMap(({ spell, pending }) => timedBy(world, caster, spell, triggeredBy(pending, "user")));

  const secret = staysPrivate(world, caster.uuid, step.audience);
  const chants = loosed
    .map(({ spell }) => spell)
    .filter(needsChant)
    .flatMap(({ id }) => {
      return startSpell(world, caster, {
        id,
        source: caster.uuid,
        secret,
        until: KEPT_UP,
        terms: { kind: "chant", against: [] },
      });
    });
  // One that lands late, after a reveal or an overrule, may find another chant begun.
  const earlier = chants.length > 0 ? runningOn(caster, "chant").map(({ id }) => id) : [];
  return {
    facts: { spared: visibleNames(world, aimedAt.slice(hit.length)) },
    changes: [...interrupt(world, caster, earlier), ...chants],
    requests: [
      ...[...new Set([caster, ...hit])].flatMap((actor) => requestsFor(world, actor, caster, loosed, hit)),
      ...conditionRequests(caster, own),
    ],
  };
});

/** A finished spell goes off. It rolls how many it reaches and how hard, and its verdict is the first damage. */
export const release = defineAction({
  id: "openquest.release",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices,
  facts,
  verdicts: "number",

  snapshot: ({ world }) => ({ facts: { id: world.newId(), spared: [] } }),

  dice({ choices }) {
    const groups = formulasOf(choices).flatMap((formula) => parseDice(formula)?.groups ?? []);
    return groups.length > 0 ? { dice: { groups, bonus: 0 } } : undefined;
  },
  judge: (thrown) => totalsOf(thrown)[1] ?? 0,
  resolve: (step) => ({ changes: [reachTargets(step.actor, step)] }),

  cardContent(step) {
    const { world, choices, facts, verdict: amount } = step;
    const [, formula, ...others] = formulasOf(choices);
    const reach = reachOf(step);
    const lines: string[] = [];
    if (choices.build.targets !== "1")
      lines.push(localize("actions.release.reach", { count: reach, dice: choices.build.targets }));
    lines.push(
      ...others.map((dice, place) =>
        localize("actions.release.more", { amount: totalsOf(step)[place + 2] ?? 0, dice }),
      ),
    );
    if (facts.spared.length > 0) lines.push(localize("actions.release.spared", { names: formatList(facts.spared) }));
    return {
      title: localize("actions.release.name"),
      result: formula ? { text: localize("damage", { amount }), tone: "plain" } : undefined,
      reckoning: formula,
      lines,
      ...(choices.targets.length < reach && {
        offers: offersOf(world, step, reach - choices.targets.length),
        harm: loosedBy(step, []).reduce((sum, each) => sum + (each.amount ?? 0), 0),
      }),
    };
  },
});

function damageFormula({ build }: Spells, part: Spells["parts"][number]): string {
  return part.harmless ? "" : damageOf(designOf(part), build.damage);
}

/** Its reach, and then each kind of damage. Our ruling: two spells with the same dice deal one roll twice over. */
function formulasOf(spells: Spells): string[] {
  return [spells.build.targets, ...new Set(spells.parts.map((part) => damageFormula(spells, part)).filter(Boolean))];
}

/** What each of those came to. */
function totalsOf({ choices, faces }: Pick<Release, "choices" | "faces">): number[] {
  const left = [...faces];
  return formulasOf(choices).map((formula) => {
    const { groups = [], bonus = 0 } = parseDice(formula) ?? {};
    return Math.max(0, total(left.splice(0, groups.length), bonus));
  });
}

function reachOf(step: Release): number {
  return totalsOf(step)[0] || 1;
}

function loosedBy(step: Release, hit: readonly Ref[]): Loosed[] {
  const { actor, choices, facts } = step;
  const { parts, build } = choices;
  const against: Partial<Record<SpellKind, string[]>> = { protect: [build.against], ward: hit.map(({ uuid }) => uuid) };
  const [formulas, amounts] = [formulasOf(choices).slice(1), [step.verdict, ...totalsOf(step).slice(2)]];
  return parts.map((part, index) => {
    const { kind, recipe, name, detail, carries = [] } = part;
    // A spell that is over at once has only the round to share.
    const carried = carries.map((each) =>
      each.unit === "spell" && !lasts(designOf(part)) ? { ...each, unit: "rounds" as const, amount: "1" } : each,
    );
    const spell: IncomingSpell = withoutBlanks({
      id: facts.id + index,
      kind,
      recipe,
      name,
      caster: actor.uuid,
      against: against[kind] ?? [],
      duration: durationOf(kind, build.duration),
      detail,
      hasParts: carried.some(({ unit }) => unit === "spell") || undefined,
    });
    const amount = amounts[formulas.indexOf(damageFormula(choices, part))];
    return {
      spell,
      amount,
      pending: pendingConditions(carried, { game: "openquest", source: actor.uuid, origin: name, roll: amount }),
    };
  });
}

/** What the caster, or one of those who are hit, is asked to take. */
function requestsFor(
  world: World,
  actor: Character,
  caster: Ref,
  loosed: readonly Loosed[],
  hit: readonly Character[],
): ActionRequest[] {
  const isCaster = actor.uuid === caster.uuid;
  const calls = callsOn(world, loosed, { isCaster, isHit: hit.includes(actor), isUnaimed: hit.length === 0 });
  const requests = calls.map(({ action, choices }) => ({
    ...request(action, actor, choices),
    ...(action === "openquest.affect" && { automatic: isCaster }),
  }));
  const isWelcome = loosed.every(({ spell, amount, pending }) => {
    const aim = aimOf(designOf(spell));
    return (
      amount === undefined &&
      (aim === "friends" || ((!lasts(designOf(spell)) || aim === "caster") && pending.length === 0))
    );
  });
  return isWelcome ? requests : behindWard(world, actor, { attacker: caster }, requests);
}

/** With reach to spare, the card offers the spell to whoever else it turns out to hit. */
function offersOf(world: World, step: Release, limit: number): Offer[] {
  const loosed = loosedBy(step, []).filter(
    ({ spell, amount }) => amount !== undefined || (aimOf(designOf(spell)) === "foes" && !isCalledOff(world, spell)),
  );
  const leaving = loosed.filter(({ spell, pending }) => lasts(designOf(spell)) || pending.length > 0);
  const name = incomingNames(
    world,
    leaving.map(({ spell }) => spell),
  );
  return callsOn(world, loosed, { isCaster: false, isHit: true, isUnaimed: false })
    .toReversed()
    .map((call) => {
      const label =
        call.action === "openquest.damage"
          ? localize("applyTo")
          : localize("applyNamed", { name: typeof call.choices.name === "string" ? call.choices.name : name });
      return wardedOffer(world, { attacker: step.actor }, { ...call, label, limit });
    });
}
