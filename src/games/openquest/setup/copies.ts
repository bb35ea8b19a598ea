// What a copy keeps of its original's links.
import * as v from "valibot";
import { valueAt } from "../../../engine";
import type { Copy } from "../../../foundry";
import { byCharacteristic, hitPoints } from "../characteristics";
import { ASLEEP, INCAPACITATED, UNCONSCIOUS } from "../characters";

const Pool = v.object({ value: v.number(), bonus: v.number() });
const Body = v.object({ characteristics: v.object(byCharacteristic(() => v.number())), hp: Pool, mp: Pool });

/** A copy is given none of its original's spells and castings, so it loses what they kept up too. */
export function cutLoose(copy: Copy): void {
  const kinds = new Set(copy.conditions.map(({ terms }) => terms.kind));
  if (kinds.has("affliction") || kinds.has("pain")) copy.dropStatus(INCAPACITATED);
  if (kinds.has("sleep")) copy.dropStatus(ASLEEP);
  if (kinds.has("swoon") && Number(valueAt(copy.system, "hp.value")) > 0) copy.dropStatus(UNCONSCIOUS);
  copy.forget("endedCastings", "afflictionTestedAt", "protect");
}

export function makeFresh(copy: Copy): void {
  const { system } = copy;
  copy.dropStatus(UNCONSCIOUS);
  copy.forget("fadesAt");
  if (!v.is(Body, system)) return;
  const { characteristics, hp, mp } = system;
  hp.value = Math.max(1, hitPoints(characteristics) + hp.bonus);
  mp.value = copy.system.abandoned ? 0 : Math.max(0, characteristics.pow + mp.bonus);
}
