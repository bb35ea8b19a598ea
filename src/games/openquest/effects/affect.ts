import * as v from "valibot";
import {
  activeCombatant,
  type Audience,
  type Change,
  dataChoice,
  defineDicelessAction,
  hasHadTurn,
  request,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isSorcerer } from "../characters";
import { interrupt } from "../conditions/endings";
import { lapsesAtDeath } from "../conditions/helpless";
import { isKeptUpBy, KEPT_UP, runningOn, startSpell, staysPrivate } from "../conditions/running";
import { ROUND } from "../durations";
import { wardedChoice } from "../fighting/warding";
import { DISABLING, isHostile, type SpellKind } from "../spells/kinds";
import { localize } from "../strings";
import { incomingNames, IncomingSpell, isCalledOff } from "./incoming";

/** Run on the character that spells land on. Nothing on its row names the caster. */
export const affect = defineDicelessAction({
  id: "openquest.affect",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { spells: dataChoice(v.array(IncomingSpell)), warded: wardedChoice },
  facts: { landed: v.array(v.string()) },

  lapses({ world, actor, choices: { spells } }) {
    return spells.every((spell) => isCalledOff(world, spell)) ? localize("lapses.calledOff") : lapsesAtDeath({ actor });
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
    // Our ruling: only sorcerers resist Compel.
    const resisted = isSorcerer(actor) ? landed.filter(({ kind }) => kind === "compel") : [];
    return {
      facts: { landed: landed.map(({ id }) => id) },
      changes: [...dropped, ...landed.flatMap((spell) => landOn(world, actor, spell, audience))],
      requests: resisted.map(({ id }) => request("openquest.resist", actor, { id }, { secret: actor.system.secret })),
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
      : spells.map(({ id, kind }) => localize(landed.includes(id) ? `effects.${kind}` : "actions.affect.over")),
  }),
});

function landOn(world: World, actor: Character, spell: IncomingSpell, audience: Audience): Change[] {
  const { id, kind, name, caster, against, duration } = spell;
  const until = duration === null ? KEPT_UP : { time: world.time + restOfRound(world, actor, kind) + duration };
  const secret = staysPrivate(world, caster, audience);
  return startSpell(world, actor, { id, name, source: caster, secret, until, terms: { kind, against } });
}

/**
 * Our ruling: in a fight, a spell lasts out the round in which it lands before its own time starts to run. For a
 * victim who has yet to act in that round, it counts against the duration.
 */
function restOfRound(world: World, actor: Character, kind: SpellKind): number {
  const combatant = activeCombatant(world, actor);
  if (!combatant) return 0;
  return isHostile(kind) && !hasHadTurn(combatant) ? 0 : ROUND;
}
