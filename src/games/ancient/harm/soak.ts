import {
  type ActionRequest,
  basis,
  type Chosen,
  defineAction,
  defineHarm,
  set,
  stakesChoice,
  toggleChoice,
  withStakes,
} from "../../../engine";
import { asCharacter, BLINDED, type Character, findCharacter } from "../characters";
import { type Harm, soaksWithStamina, wound } from "../health";
import { chanceOfAtLeast } from "../pools/odds";
import { barePool, type Pool, poolRows } from "../pools/pool";
import { scoresAt } from "../pools/scores";
import { guardedDice, judgePool, POOL_FACTS, poolDice, poolFacts, successesOf } from "../pools/throwing";
import { localize } from "../strings";
import { blindFor } from "./blindness";
import { bury } from "./burial";
import { sourceChoice, whyOutOfReach } from "./sources";
import { healthChanges, healthOf, isDying, levelsChoices, levelsText, specialEffectChoices } from "./wounds";

const choices = {
  ...levelsChoices,
  ...specialEffectChoices,
  spell: sourceChoice,
  soak: toggleChoice({ default: true }),
  stakes: stakesChoice(),
};

/** Our ruling: Stamina + armour, and a battle group's Size. */
function soakPool({ system: { nature, attributes, armour, size } }: Character, kind: Harm): Pool {
  return barePool({ stamina: soaksWithStamina(nature, kind) ? attributes.stamina : 0, armour, size });
}

/** Text, "Special Effects": each level blinds for a turn, and a buried survivor needs a success to dig out of each. */
const hurt = defineHarm((world, victim: Character, levels: number, { kind, blind, engulf }: Chosen<typeof choices>) => {
  const { after, isFatal } = wound(healthOf(victim), levels, kind);
  const changes = healthChanges(victim, after);
  const requests: ActionRequest[] = [];
  if (isFatal) changes.push(set(victim, "system.spared", false));
  if (blind && levels > 0) changes.push(...blindFor(world, victim, levels));
  if (engulf && levels > 0 && !isFatal) {
    const burial = bury(world, victim, levels);
    changes.push(...burial.changes);
    requests.push(burial.dig);
  }
  return { changes, requests, isFatal, fells: after.value === 0 && !isDying(victim) };
});

/** Run on the character who is hit. Its verdict is the health levels that get through. */
export const soak = defineAction({
  id: "ancient.soak",
  passive: true,
  actor: asCharacter,
  choices,
  facts: POOL_FACTS,
  verdicts: "number",
  lapses: ({ actor, choices }) => whyOutOfReach(actor, choices.spell),
  snapshot: ({ actor, choices }) => ({
    facts: poolFacts(actor, choices.soak ? soakPool(actor, choices.kind) : barePool({})),
    scores: choices.soak
      ? scoresAt(actor, "armour", soaksWithStamina(actor.system.nature, choices.kind) && "attributes.stamina")
      : [],
    // It can fell them only because of the wounds before it.
    builtOn: choices.amount >= healthOf(actor).value ? [basis(actor, "system.health.value")] : [],
  }),
  preview({ actor, choices: { amount }, facts: { pool } }) {
    const staysUp = chanceOfAtLeast(pool, amount - healthOf(actor).value + 1);
    return {
      odds: [
        { label: localize("odds.unhurt"), chance: chanceOfAtLeast(pool, amount), tone: "good" },
        { label: localize("odds.down"), chance: 1 - staysUp, tone: "bad" },
      ],
      rows: pool.dice > 0 ? poolRows(pool) : [],
    };
  },
  dice: poolDice,
  judge: (thrown) => Math.max(0, thrown.choices.amount - successesOf(judgePool(thrown))),
  // Our ruling: a blow brings its conditions only if a level gets through.
  resolve: ({ actor, choices, verdict }) =>
    withStakes({ changes: [hurt(actor, verdict, choices)] }, actor, choices.stakes, { hit: verdict > 0 }),
  prompt({ actor, choices: { amount, kind } }) {
    const { dice } = soakPool(actor, kind);
    const roll = { label: localize("actions.soak.roll", { dice }) };
    const take = { label: localize("actions.soak.take"), choices: { soak: false } };
    return { text: levelsText(amount, kind), answers: dice > 0 ? [roll, take] : [take] };
  },
  cardContent({ world, actor, choices, facts, faces, verdict: count }) {
    const thrown = { title: levelsText(choices.amount, choices.kind), dice: guardedDice(actor, faces, facts.pool) };
    if (count === 0) return { ...thrown, result: { text: localize("actions.soak.unhurt"), tone: "good" } };

    const bystanders = { label: localize("actions.blind.others"), action: "ancient.blind", choices: { turns: count } };
    return {
      ...thrown,
      result: { text: localize("actions.soak.takes", { count }), tone: "bad" },
      lines: choices.blind ? [localize("actions.soak.blind", { count })] : [],
      offers: choices.blind && findCharacter(world, actor.uuid)?.statuses.has(BLINDED) ? [bystanders] : [],
    };
  },
});
