import * as v from "valibot";
import { adjust, basis, type Change, defineDicelessAction, isDead, passTimeFor, setStatus } from "../../../engine";
import { asCharacter, ASLEEP, type Character, deathWarnings, EXHAUSTION, SLEEPLESS } from "../characters";
import { endingRows } from "../conditions/rows";
import { loseHold } from "../fighting/grapples";
import { regained } from "../harm/rules";
import { adjustVitals, drainedFrom, vitalsAfter, vitalsRow } from "../harm/vitals";
import { NIGHT } from "../lasting";
import { actionWords } from "../strings";

/**
 * Text, "Exhaustion": sleep gives back what it took. `ending` is what the night does to conditions first, and `healed`
 * whatever else it restores.
 */
export function sleepOff(actor: Character, ending: readonly Change[], healed = 0): { changes: Change[]; gain: number } {
  const { exhaustion, spared } = actor.system;
  const gain = isDead(actor) ? 0 : regained(vitalsAfter(actor, ending), drainedFrom(actor) + healed);
  const woken = [SLEEPLESS, ASLEEP].map((id) => setStatus(actor, id, false));
  const lifted = [adjust(actor, EXHAUSTION, -exhaustion), adjust(actor, "system.spared", -spared)];
  return { changes: [adjustVitals(actor, gain), ...lifted, ...woken], gain };
}

export const sleep = defineDicelessAction({
  id: "awakening.sleep",
  passive: true,
  actor: asCharacter,
  facts: { wasExhausted: v.optional(v.boolean(), true) },

  plan({ world, actor }) {
    const night = passTimeFor(world, actor, NIGHT, { newScene: true });
    const { changes, gain } = sleepOff(actor, night);
    return {
      facts: { wasExhausted: actor.system.exhaustion > 0 },
      changes: [...night, ...changes, ...loseHold(world, actor)],
      builtOn: [basis(actor, EXHAUSTION)],
      warnings: deathWarnings(actor),
      preview: { rows: [vitalsRow(actor, gain), ...endingRows(world, night)] },
    };
  },

  cardContent: ({ facts }) => ({ ...actionWords("sleep"), ...(!facts.wasExhausted && { lines: [] }) }),
});
