import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  type Attempt,
  automaticRequest,
  basis,
  type Basis,
  type Change,
  changeRow,
  type Chosen,
  defineAction,
  defineHarm,
  endConditionsOnHarm,
  lapsesWithDeath,
  only,
  ownersOf,
  type Parsed,
  setStatus,
  stakesChoice,
  statusBasis,
  storedNumber,
  toggleChoice,
  wholeChoice,
  withoutControl,
  withStakes,
  type World,
} from "../../../engine";
import { majorWound } from "../characteristics";
import { asCharacter, ASLEEP, type Character, HP, hpOf, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { letGo } from "../conditions/endings";
import {
  endSpells,
  harmGuardedBy,
  isDying,
  isSecret,
  protectionOf,
  protectPath,
  runningOn,
} from "../conditions/running";
import { castingsOf, castsInSecret, concentrationOf } from "../conditions/slow-casting";
import { wardedChoice } from "../fighting/warding";
import type { Harm } from "../spells/kinds";
import { localize } from "../strings";
import { armourAgainst } from "./armour";

const choices = {
  amount: wholeChoice({ default: 1 }),
  magical: toggleChoice(),
  /** It goes past all armour. */
  direct: withoutControl(toggleChoice()),
  warded: wardedChoice,
  stakes: stakesChoice(),
};

/** How the victim stood when they were hit. `concentration` is the ids of what they were casting or chanting. */
const facts = {
  armour: v.number(),
  hp: v.number(),
  concentration: v.array(v.string()),
  /** The ids of the Protects that met it, so that their cards can't be undone without this one. */
  protects: v.optional(v.array(v.string()), []),
};
type Hit = Attempt<Chosen<typeof choices>, Parsed<typeof facts>>;

const hurt = defineHarm((world, victim: Character, dealt: number, { choices, facts }: Hit) => {
  const lost = Math.max(0, dealt - facts.armour);
  const changes: Change[] = [adjust(victim, HP, -lost)];
  // Text, "Spell List and Casting Magic": each hit wears a point off Protect.
  if (!choices.direct) changes.push(adjust(victim, protectPath(harmOf(choices)), -1));
  if (lost > 0) changes.push(...wake(world, victim), ...endConditionsOnHarm(world, victim));
  if (lost >= majorWound(victim.system.maxHp)) changes.push(setStatus(victim, MAJOR_WOUND, true));

  // Our ruling: at 0 Hit Points they are unconscious, and the GM says whether they die.
  // An overrule lands on the Hit Points that they have now, but is fatal only if the blow would have been.
  const isFatal = lost > 0 && lost >= facts.hp;
  const tests = isFatal ? [] : testsToKeep(world, victim, facts.concentration);
  const isDown = lost > 0 && lost >= storedNumber(victim, HP);
  if (isDown) changes.push(setStatus(victim, UNCONSCIOUS, true), ...letGo(world, victim));
  return { changes, requests: tests, isFatal, fells: isDown && !isDying(victim) };
});

/** Run on the character who takes it. */
export const damageAction = defineAction({
  id: "openquest.damage",
  passive: true,
  actor: asCharacter,
  choices,
  facts,
  verdicts: "number",

  lapses: lapsesWithDeath,
  snapshot: ({ actor, choices }) => ({
    facts: {
      armour: armourMet(actor, choices),
      hp: storedNumber(actor, HP),
      concentration: concentrationOf(actor),
      protects: choices.direct || choices.warded ? [] : protectsAgainst(actor, harmOf(choices)),
    },
    builtOn: blowRestsOn(actor, choices.warded ? 0 : choices.amount - armourMet(actor, choices)),
    scores:
      choices.direct || choices.magical
        ? []
        : [basis(actor, "system.naturalArmour"), basis(actor, "system.modifiers.armour")],
  }),

  preview({ choices, facts: { armour, hp } }) {
    const lost = Math.min(hp, Math.max(0, choices.amount - armour));
    return {
      rows: [{ label: localize("sheet.armour"), text: String(armour) }, changeRow(localize("sheet.hp"), hp, -lost)],
    };
  },

  judge: ({ choices }) => (choices.warded ? 0 : choices.amount),
  resolve(step) {
    const { actor, choices, facts, verdict } = step;
    const outcome = { changes: verdict > 0 ? [hurt(actor, verdict, step)] : [] };
    // Our ruling: a condition on a hit needs it to get past armour.
    return choices.warded && verdict === 0
      ? outcome
      : withStakes(outcome, actor, choices.stakes, { hit: verdict > facts.armour });
  },

  prompt: ({ choices: { amount, warded } }) => ({
    text: localize("damage", { amount }),
    answers: [{ label: localize(warded ? "defences.shrug" : "actions.damage.take", { amount }) }],
  }),
  cardContent: ({ actor, choices, facts: { armour }, verdict }) => ({
    // What a secret Ward has stopped reads like what armour has.
    title: localize("actions.damage.title", { amount: choices.warded ? verdict || choices.amount : verdict }),
    // The sum may hold a secret sorcerer's Protect.
    lines: armour > 0 ? [only(ownersOf(actor), localize("actions.damage.armour", { armour }))] : [],
  }),
});

function armourMet(actor: Character, blow: Hit["choices"]): number {
  return blow.direct ? 0 : armourAgainst(actor, harmOf(blow));
}

/**
 * Any wound is fatal to the fallen, so it rests on the blow that felled them. One that fells its victim only because
 * they are hurt already rests on those wounds.
 */
function blowRestsOn(victim: Character, lost: number): Basis[] {
  const { value, max } = hpOf(victim);
  if (value <= 0) return [statusBasis(victim, UNCONSCIOUS)];
  return value <= lost && lost < max ? [basis(victim, HP)] : [];
}

/** Our ruling: a wound wakes a sleeper. */
function wake(world: World, sleeper: Character): Change[] {
  const spells = runningOn(sleeper, "sleep");
  const ended = endSpells(world, sleeper, spells);
  return sleeper.statuses.has(ASLEEP) ? [...ended, setStatus(sleeper, ASLEEP, false)] : ended;
}

function protectsAgainst(actor: Character, harm: Harm): string[] {
  const spells = protectionOf(actor, harm) > 0 ? runningOn(actor, "protect") : [];
  return spells.filter((spell) => harmGuardedBy(spell) === harm).map(({ id }) => id);
}

function harmOf({ magical }: { magical: boolean }): Harm {
  return magical ? "magical" : "mundane";
}

/** Text, "Spell List and Casting Magic": a caster who is struck tests Sorcery to keep the spell. */
function testsToKeep(world: World, victim: Character, ids: readonly string[]): ActionRequest[] {
  if (ids.length === 0) return [];
  const secret =
    victim.system.secret ||
    runningOn(victim, "chant").some((chant) => isSecret(world, chant)) ||
    castingsOf(victim).some((casting) => castsInSecret(world, victim, casting));
  return [automaticRequest("openquest.keep", victim, { ids }, { secret })];
}
