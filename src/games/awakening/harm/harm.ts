import * as v from "valibot";
import {
  type Basis,
  type Change,
  defineAction,
  defineHarm,
  endConditionsOnHarm,
  isDead,
  only,
  set,
  setListed,
  thoseWhoKnow,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, deathWarnings, isNpc, type Npc } from "../characters";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { actionWords, localizeIfAny } from "../strings";
import { type Fate, fateOf } from "./rules";
import { adjustVitals, damageWarnings, vitalsBasis, vitalsOf, vitalsRow } from "./vitals";

function fateAfter(actor: Character, damage: number): Fate {
  const { value, max } = vitalsOf(actor);
  return fateOf({ value: value - damage, max });
}

/** Where the words for a fate are, under `fates` in `lang/`. */
function fateKey(actor: Character, fate: Fate): string {
  return `${isNpc(actor) ? "npc" : "character"}.${fate}`;
}

/** Text, "Tally Keeping": an NPC who goes below 0 is Heavily Injured for good. */
function injure(world: World, npc: Npc, damage: number): Change[] {
  const injured = setListed(npc, "system.blows", { id: world.newId(), chapter: currentChapter(world) }, true);
  return damage > npc.system.health.value ? [injured, set(npc, "system.heavy", true)] : [injured];
}

/** A Heavy injury that full Health would have borne rests on the wounds before it. */
function injuryRestsOn(npc: Npc, damage: number): Basis[] {
  const { value, max } = npc.system.health;
  return value < damage && damage <= max ? [CHAPTER, vitalsBasis(npc)] : [CHAPTER];
}

const hurt = defineHarm((world, victim: Character, damage: number) => {
  const fate = fateAfter(victim, damage);
  const injuries = isNpc(victim) ? injure(world, victim, damage) : [];
  const isFatal = fate === "dying" && !isDead(victim);
  return {
    facts: { fate: isDead(victim) ? "" : fateKey(victim, fate) },
    changes: [adjustVitals(victim, -damage), ...injuries, ...endConditionsOnHarm(world, victim)],
    isFatal,
    fells: isFatal && fateAfter(victim, 0) !== "dying",
  };
});

/** Run on whoever takes it. */
export const harm = defineAction({
  id: "awakening.harm",
  passive: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ default: 1 }) },
  facts: { fate: v.string() },
  verdicts: "number",

  snapshot: ({ actor, choices }) => ({
    facts: { fate: "" },
    warnings: [...deathWarnings(actor), ...damageWarnings(choices.amount)],
    builtOn: isNpc(actor) ? injuryRestsOn(actor, choices.amount) : [],
  }),

  preview({ actor, choices: { amount } }) {
    const { value, max } = vitalsOf(actor);
    const lost = Math.min(amount, Math.max(0, value + max));
    const outlook = localizeIfAny(`fates.${fateKey(actor, fateAfter(actor, amount))}`);
    return { rows: [vitalsRow(actor, -lost)], warnings: isDead(actor) ? [] : outlook };
  },

  judge: ({ choices }) => choices.amount,

  resolve: ({ actor, verdict }) => (verdict > 0 ? { changes: [hurt(actor, verdict)] } : { facts: { fate: "" } }),

  cardContent: ({ actor, facts: { fate }, verdict }) => ({
    ...actionWords("harm", { count: verdict }),
    lines: fate ? only(thoseWhoKnow(actor), localizeIfAny(`fates.${fate}`)) : [],
  }),
});
