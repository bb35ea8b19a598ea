// What a copy keeps of its original's links.
import * as v from "valibot";
import { type Copy, recordsIn } from "../../core/copies";
import { BLINDED } from "./characters";

const Running = v.object({
  type: v.literal("ancientSpell"),
  system: v.object({ state: v.literal("running"), committed: v.number() }),
});
const Willpower = v.object({ value: v.number(), max: v.number() });

export function cutLoose(copy: Copy): void {
  const { source, system } = copy;
  if (source.type === "ancientSpell") copy.forget("against", "noticed", "targets");
  // The copy is not in the fight whose rounds are counted.
  if (system.blindUntil) copy.dropStatus(BLINDED);
  copy.forget("blindUntil", "fired");
  if (!source.items) return;

  // A spell that is running is the original's hold on the world. The Willpower committed to it is free in the copy.
  const items = recordsIn(source.items);
  const freed = items.reduce((sum, item) => sum + (v.is(Running, item) ? item.system.committed : 0), 0);
  source.items = items.filter((item) => !v.is(Running, item));
  if (freed > 0 && v.is(Willpower, system.willpower)) {
    system.willpower.value = Math.min(system.willpower.max, system.willpower.value + freed);
  }
}
