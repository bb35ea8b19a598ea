import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  type Attempt,
  automaticRequest,
  type Change,
  changeRow,
  type Chosen,
  defineAction,
  defineHarm,
  only,
  ownersOf,
  type Parsed,
  setStatus,
  storedNumber,
  toggleChoice,
  wholeChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { majorWound } from "../characteristics";
import { asCharacter, type Character, HP, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { isSecret, protectPath, runningOn } from "../conditions/running";
import { castsInSecret, concentrationOf, interrupt } from "../conditions/slow-casting";
import type { Harm } from "../spells/kinds";
import { localize } from "../strings";
import { armourAgainst } from "./armour";

const choices = {
  amount: wholeChoice({ default: 1 }),
  magical: toggleChoice(),
  /** It goes past all armour. */
  direct: withoutControl(toggleChoice()),
};

/** How the victim stood when they were hit. `concentration` is the ids of what they were casting or chanting. */
const facts = { armour: v.number(), hp: v.number(), concentration: v.array(v.string()) };
type Hit = Attempt<Chosen<typeof choices>, Parsed<typeof facts>>;

const hurt = defineHarm((world, victim: Character, dealt: number, { choices, facts }: Hit) => {
  const lost = Math.max(0, dealt - facts.armour);
  const changes: Change[] = [adjust(victim, HP, -lost)];
  // Text, "Spell List and Casting Magic": each hit wears a point off Protect.
  if (!choices.direct) changes.push(adjust(victim, protectPath(harmOf(choices)), -1));
  if (lost >= majorWound(victim.system.maxHp)) changes.push(setStatus(victim, MAJOR_WOUND, true));

  // Our ruling: at 0 Hit Points they are unconscious, and the GM says whether they die.
  if (lost > 0 && lost >= facts.hp) {
    return { changes: [...changes, setStatus(victim, UNCONSCIOUS, true), ...interrupt(world, victim)], isFatal: true };
  }
  return { changes, requests: testsToKeep(world, victim, facts.concentration), isFatal: false };
});

/** Run on the character who takes it. */
export const damageAction = defineAction({
  id: "openquest.damage",
  actor: asCharacter,
  choices,
  facts,
  verdicts: "number",

  snapshot: ({ actor, choices }) => ({
    facts: {
      armour: choices.direct ? 0 : armourAgainst(actor, harmOf(choices)),
      hp: storedNumber(actor, HP),
      concentration: concentrationOf(actor),
    },
  }),

  preview({ choices, facts: { armour, hp } }) {
    const lost = Math.min(hp, Math.max(0, choices.amount - armour));
    return {
      rows: [{ label: localize("sheet.armour"), text: String(armour) }, changeRow(localize("sheet.hp"), hp, -lost)],
    };
  },

  judge: ({ choices }) => choices.amount,
  resolve: (step) => ({ changes: step.verdict > 0 ? [hurt(step.actor, step.verdict, step)] : [] }),

  prompt: ({ choices: { amount } }) => ({
    text: localize("damage", { amount }),
    answers: [{ label: localize("actions.damage.take", { amount }) }],
  }),
  cardContent: ({ actor, facts: { armour }, verdict: amount }) => ({
    title: localize("actions.damage.title", { amount }),
    // The sum may hold a secret sorcerer's Protect.
    lines: armour > 0 ? [only(ownersOf(actor), localize("actions.damage.armour", { armour }))] : [],
  }),
});

function harmOf({ magical }: { magical: boolean }): Harm {
  return magical ? "magical" : "mundane";
}

/** Text, "Spell List and Casting Magic": a caster who is struck tests Sorcery to keep the spell. */
function testsToKeep(world: World, victim: Character, ids: readonly string[]): ActionRequest[] {
  if (ids.length === 0) return [];
  const [chant] = runningOn(victim, "chant");
  const secret = chant ? isSecret(world, chant) : castsInSecret(victim);
  return [automaticRequest("openquest.keep", victim, { ids }, { secret })];
}
