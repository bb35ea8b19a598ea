import { adjust, basis, type Change, defineDicelessAction, isDead, setStatus } from "../../../engine";
import { asCharacter, ASLEEP, type Character, deathWarnings, EXHAUSTION, SLEEPLESS } from "../characters";
import { regained } from "../harm/rules";
import { adjustVitals, drainedFrom, vitalsOf, vitalsRow } from "../harm/vitals";
import { actionWords } from "../strings";

/** Text, "Exhaustion": sleep gives back what it took. `healed` is whatever else the night restores. */
export function sleepOff(actor: Character, healed = 0): { changes: Change[]; gain: number } {
  const { exhaustion, spared } = actor.system;
  const gain = isDead(actor) ? 0 : regained(vitalsOf(actor), drainedFrom(actor) + healed);
  const woken = [SLEEPLESS, ASLEEP].map((id) => setStatus(actor, id, false));
  const lifted = [adjust(actor, EXHAUSTION, -exhaustion), adjust(actor, "system.spared", -spared)];
  return { changes: [adjustVitals(actor, gain), ...lifted, ...woken], gain };
}

export const sleep = defineDicelessAction({
  id: "awakening.sleep",
  passive: true,
  actor: asCharacter,

  plan({ actor }) {
    const { changes, gain } = sleepOff(actor);
    return {
      changes,
      builtOn: [basis(actor, EXHAUSTION)],
      warnings: deathWarnings(actor),
      preview: { rows: [vitalsRow(actor, gain)] },
    };
  },

  cardContent: () => actionWords("sleep"),
});
