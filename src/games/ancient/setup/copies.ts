// What a copy keeps of its original's links.
import * as v from "valibot";
import { isRecord, readList, recordsIn } from "../../../engine";
import type { Copy } from "../../../foundry";
import { BLINDED } from "../characters";
import { KINDS, NATURES } from "../scores";
import { motePool } from "../traits/rules";

const Running = v.object({
  type: v.literal("ancientSpell"),
  system: v.object({ state: v.literal("running"), committed: v.number() }),
});
const Held = v.object({ system: v.object({ committed: v.number() }) });
const Exalt = v.object({
  nature: v.picklist(NATURES),
  kind: v.picklist(KINDS),
  essence: v.number(),
  motes: v.object({ value: v.number(), bonus: v.number() }),
});
const Willpower = v.object({ value: v.number(), max: v.number() });

export function cutLoose(copy: Copy): void {
  const { source, system } = copy;
  if (source.type === "ancientSpell") copy.forget("against", "noticed", "targets", "creature", "usurped", "permanent");
  if (source.type === "ancientWorking") copy.forget("wonder");
  // The copy is not in the fight whose rounds are counted.
  if (copy.conditions.some(({ until }) => until.round !== undefined)) copy.dropStatus(BLINDED);
  if (!source.items) return;

  // A spell that is running is the original's hold on the world. The Willpower committed to it is free in the copy.
  const items = recordsIn(source.items);
  const freed = items.reduce((sum, item) => sum + (v.is(Running, item) ? item.system.committed : 0), 0);
  source.items = items.filter((item) => !v.is(Running, item));
  if (freed > 0 && v.is(Willpower, system.willpower)) {
    system.willpower.value = Math.min(system.willpower.max, system.willpower.value + freed);
  }
}

export function makeFresh(copy: Copy): void {
  const { system } = copy;
  copy.refill("health");
  // A potion that keeps for ever still holds its Willpower.
  const held = readList(Held, recordsIn(copy.source.items)).reduce((sum, item) => sum + item.system.committed, 0);
  if (v.is(Willpower, system.willpower)) system.willpower.value = Math.max(0, system.willpower.max - held);
  if (isRecord(system.health)) Object.assign(system.health, { lethal: 0, aggravated: 0 });
  if (v.is(Exalt, system)) system.motes.value = motePool(system);
  copy.forget("spared", "resisted");
}
