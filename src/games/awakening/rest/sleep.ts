import { adjust, type Change, defineDicelessAction, setStatus } from "../../../engine";
import { asCharacter, ASLEEP, type Character, EXHAUSTION, SLEEPLESS } from "../characters";
import { regained } from "../harm/rules";
import { adjustVitals, vitalsOf, vitalsRow } from "../harm/vitals";
import { actionWords } from "../strings";

/** Text, "Exhaustion": sleep gives back what it took. `healed` is whatever else the night restores. */
export function sleepOff(actor: Character, healed = 0): { changes: Change[]; gain: number } {
  const { exhaustion } = actor.system;
  const gain = regained(vitalsOf(actor), exhaustion + healed);
  const woken = [SLEEPLESS, ASLEEP].map((id) => setStatus(actor, id, false));
  return { changes: [adjustVitals(actor, gain), adjust(actor, EXHAUSTION, -exhaustion), ...woken], gain };
}

export const sleep = defineDicelessAction({
  id: "awakening.sleep",
  actor: asCharacter,

  plan({ actor }) {
    const { changes, gain } = sleepOff(actor);
    return { changes, preview: { rows: [vitalsRow(actor, gain)] } };
  },

  cardContent: () => actionWords("sleep"),
});
