import * as v from "valibot";
import { type DiceGroup, parseDice, total } from "../../../dice";
import {
  type ActionRequest,
  type CardContext,
  type Chosen,
  type Data,
  dataChoice,
  defineAction,
  defineConsequence,
  formatList,
  type Judged,
  type Offer,
  type Parsed,
  type Ref,
  request,
  targetsChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacters, visibleNames } from "../characters";
import { interrupt } from "../conditions/endings";
import { KEPT_UP, runningOn, startSpell, staysPrivate } from "../conditions/running";
import { behindWard, wardedOffer } from "../fighting/warding";
import { Build } from "../spells/build";
import { damageOf, durationOf, HELPFUL, isHostile, lasts, PERSONAL, type SpellKind } from "../spells/kinds";
import { CastingPlan } from "../spells/plan";
import { localize } from "../strings";
import { incomingNames, type IncomingSpell, isCalledOff, needsChant } from "./incoming";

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
  const lasting = lastingSpells(step, hit);

  const secret = staysPrivate(world, caster.uuid, step.audience);
  const chants = lasting.filter(needsChant).flatMap(({ id }) => {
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
    requests: [...new Set([caster, ...hit])].flatMap((actor) => requestsFor(world, actor, step, hit)),
  };
});

/** A finished spell goes off. It rolls how many it reaches and how hard, and its verdict is the damage. */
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
    const [formula = ""] = damageFormulas(choices);
    const groups = [...reachDice(choices), ...(parseDice(formula)?.groups ?? [])];
    return groups.length > 0 ? { dice: { groups, bonus: 0 } } : undefined;
  },
  judge: ({ choices, faces }) => total(faces.slice(reachDice(choices).length)),
  resolve: (step) => ({ changes: [reachTargets(step.actor, step)] }),

  cardContent(step) {
    const { world, choices, facts, verdict: amount } = step;
    const [formula] = damageFormulas(choices);
    const reach = reachOf(step);
    const lines: string[] = [];
    if (choices.build.targets !== "1")
      lines.push(localize("actions.release.reach", { reach, dice: choices.build.targets }));
    if (facts.spared.length > 0) lines.push(localize("actions.release.spared", { names: formatList(facts.spared) }));
    return {
      title: localize("actions.release.name"),
      result: formula ? { text: localize("damage", { amount }), tone: "plain" } : undefined,
      reckoning: formula,
      lines,
      offers: choices.targets.length < reach ? offersOf(world, step, reach - choices.targets.length) : [],
    };
  },
});

function reachDice({ build }: Spells): readonly DiceGroup[] {
  return parseDice(build.targets)?.groups ?? [];
}

function reachOf({ choices, faces }: Release): number {
  return total(faces.slice(0, reachDice(choices).length)) || 1;
}

/** One for each spell that wounds. */
function damageFormulas({ parts, build }: Spells): string[] {
  return parts.map(({ kind, harmless }) => (harmless ? "" : damageOf(kind, build.damage))).filter(Boolean);
}

/** The choices of `openquest.damage`, if it wounds. Our ruling: two spells that wound deal one roll twice over. */
function damageDealt({ choices, verdict }: Release): Data | undefined {
  const { length } = damageFormulas(choices);
  return length > 0 ? { amount: verdict * length, magical: true } : undefined;
}

function lastingSpells({ actor, choices: { parts, build }, facts }: Release, hit: readonly Ref[]): IncomingSpell[] {
  const against: Partial<Record<SpellKind, string[]>> = { protect: [build.against], ward: hit.map(({ uuid }) => uuid) };
  return parts.flatMap(({ kind, name }, index) => {
    if (!lasts(kind)) return [];
    const duration = durationOf(kind, build.duration);
    return { id: facts.id + index, kind, name, caster: actor.uuid, against: against[kind] ?? [], duration };
  });
}

/** What the caster, or one of those who are hit, is asked to take. */
function requestsFor(world: World, actor: Character, step: Release, hit: readonly Character[]): ActionRequest[] {
  const [isCaster, isHit] = [actor.uuid === step.actor.uuid, hit.includes(actor)];
  const restsOnCaster = (kind: SpellKind): boolean =>
    PERSONAL.includes(kind) || (HELPFUL.includes(kind) && hit.length === 0);
  const spells = lastingSpells(step, hit).filter(({ kind }) => (restsOnCaster(kind) ? isCaster : isHit));
  const damage = isHit ? damageDealt(step) : undefined;

  const requests = damage ? [request("openquest.damage", actor, damage)] : [];
  if (spells.length > 0) requests.push({ ...request("openquest.affect", actor, { spells }), automatic: isCaster });
  const isWelcome = !damage && spells.every(({ kind }) => HELPFUL.includes(kind));
  return isWelcome ? requests : behindWard(world, actor, { attacker: step.actor }, requests);
}

/** With reach to spare, the card offers the spell to whoever else it turns out to hit. */
function offersOf(world: World, step: Release, limit: number): Offer[] {
  const spells = lastingSpells(step, []).filter((spell) => isHostile(spell.kind));
  const damage = damageDealt(step);
  const offers: Offer[] = [];
  if (spells.some((spell) => !isCalledOff(world, spell))) {
    const label = localize("applyNamed", { name: incomingNames(world, spells) });
    offers.push({ label, action: "openquest.affect", choices: { spells } });
  }
  if (damage) offers.push({ label: localize("applyTo"), action: "openquest.damage", choices: damage });
  return offers.map((offer) => wardedOffer(world, { attacker: step.actor }, { ...offer, limit }));
}
