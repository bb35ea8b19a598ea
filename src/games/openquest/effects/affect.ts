import * as v from "valibot";
import {
  type ActionRequest,
  type Audience,
  type Change,
  conditionRequests,
  dataChoice,
  defineDicelessAction,
  lapsesWithDeath,
  request,
  staking,
  withoutBlanks,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isSorcerer } from "../characters";
import { interrupt } from "../conditions/endings";
import { isKeptUpBy, runningOn, startSpell, staysPrivate } from "../conditions/running";
import { wardedChoice } from "../fighting/warding";
import { detailLine } from "../spells/details";
import { DISABLING } from "../spells/kinds";
import { localize, localizeIfAny } from "../strings";
import { incomingNames, IncomingSpell, isCalledOff, timedBy, untilOf } from "./incoming";

/** Run on the character that spells land on. Nothing on its row names the caster. */
export const affect = defineDicelessAction({
  id: "openquest.affect",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { spells: dataChoice(v.array(IncomingSpell)), warded: wardedChoice },
  facts: { landed: v.array(v.string()) },

  lapses({ world, actor, choices: { spells } }) {
    return spells.every((spell) => isCalledOff(world, spell))
      ? localize("lapses.calledOff")
      : lapsesWithDeath({ actor });
  },

  plan({ world, actor, choices, audience }) {
    const landed = choices.warded ? [] : choices.spells.filter((spell) => !isCalledOff(world, spell));
    // Whoever is made helpless can keep nothing up. Their casting only waits.
    const keptUp = landed.some(({ kind }) => DISABLING.includes(kind))
      ? runningOn(actor).filter(isKeptUpBy(actor))
      : [];
    const dropped = interrupt(
      world,
      actor,
      keptUp.map(({ id }) => id),
    );
    return {
      facts: { landed: landed.map(({ id }) => id) },
      changes: [...dropped, ...landed.flatMap((spell) => landOn(world, actor, spell, audience))],
      requests: landed.flatMap((spell) => followUps(world, actor, spell)),
    };
  },

  prompt: ({ world, choices }) => ({
    text: incomingNames(world, choices.spells),
    answers: [{ label: localize(choices.warded ? "defences.shrug" : "actions.affect.confirm") }],
  }),
  cardContent: ({ world, choices: { spells, warded }, facts: { landed } }) => ({
    title: incomingNames(world, spells),
    lines: warded
      ? [localize("actions.affect.nothing")]
      : spells.flatMap((spell) => (landed.includes(spell.id) ? linesOf(spell) : localize("actions.affect.over"))),
  }),
});

function landOn(world: World, actor: Character, spell: IncomingSpell, audience: Audience): Change[] {
  const { id, kind, name, caster, against, detail, hasParts, passing } = spell;
  if (passing) return [];
  const [secret, until] = [staysPrivate(world, caster, audience), untilOf(world, actor, spell)];
  const terms = withoutBlanks({ kind, against, detail, hasParts });
  return startSpell(world, actor, { id, name, source: caster, secret, until, terms });
}

/** Our ruling: only sorcerers resist Compel. Its conditions then wait for that test. */
function followUps(world: World, actor: Character, spell: IncomingSpell): ActionRequest[] {
  const conditions = timedBy(world, actor, spell, spell.conditions);
  if (spell.kind !== "compel" || !isSorcerer(actor)) return conditionRequests(actor, conditions);
  const stakes = staking(conditions.map((each) => ({ ...each, trigger: "failedSave" })));
  return [request("openquest.resist", actor, { id: spell.id, ...stakes }, { secret: actor.system.secret })];
}

function linesOf(spell: IncomingSpell): string[] {
  return spell.passing ? [] : [...localizeIfAny(`effects.${spell.kind}`), ...detailLine(spell)];
}
