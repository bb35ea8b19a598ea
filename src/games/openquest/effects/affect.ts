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
import { asCharacter, type Character, findCharacter, isSorcerer } from "../characters";
import { runningOn, startSpell, staysPrivate } from "../conditions/running";
import { ROUND } from "../durations";
import { isHostile, type SpellKind } from "../spells/kinds";
import { localize } from "../strings";
import { incomingNames, IncomingSpell, needsChant } from "./incoming";

/** Run on the character that spells land on. Nothing on its row names the caster. */
export const affect = defineDicelessAction({
  id: "openquest.affect",
  followUp: true,
  actor: asCharacter,
  choices: { spells: dataChoice(v.array(IncomingSpell)) },
  facts: { landed: v.array(v.string()) },

  plan({ world, actor, choices, audience }) {
    const landed = choices.spells.filter((spell) => !hasLostChant(world, spell));
    // Our ruling: only sorcerers resist Compel.
    const resisted = isSorcerer(actor) ? landed.filter(({ kind }) => kind === "compel") : [];
    return {
      facts: { landed: landed.map(({ id }) => id) },
      changes: landed.flatMap((spell) => landOn(world, actor, spell, audience)),
      requests: resisted.map(({ id }) => request("openquest.resist", actor, { id }, { secret: actor.system.secret })),
    };
  },

  prompt: ({ world, choices }) => ({
    text: incomingNames(world, choices.spells),
    answers: [{ label: localize("actions.affect.confirm") }],
  }),
  cardContent: ({ world, choices: { spells }, facts: { landed } }) => ({
    title: incomingNames(world, spells),
    lines: spells.map(({ id, kind }) => localize(landed.includes(id) ? `effects.${kind}` : "actions.affect.over")),
  }),
});

/** The chant may have stopped while the card waited. */
function hasLostChant(world: World, spell: IncomingSpell): boolean {
  const caster = findCharacter(world, spell.caster);
  const chants = caster ? runningOn(caster, "chant") : [];
  return needsChant(spell) && !chants.some(({ id }) => id === spell.id);
}

function landOn(world: World, actor: Character, spell: IncomingSpell, audience: Audience): Change[] {
  const { id, kind, name, caster, against, duration } = spell;
  const until = duration === null ? {} : { time: world.time + restOfRound(world, actor, kind) + duration };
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
