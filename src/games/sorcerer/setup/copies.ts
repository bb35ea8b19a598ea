// What a copy keeps of its original's links.
import { recordsIn } from "../../../engine";
import type { Copy } from "../../../foundry";
import { HOLD } from "../holds";

export async function cutLoose(copy: Copy): Promise<void> {
  // A Binding, a Contact and an angel's Grace are each between two beings, and the copy is neither of them.
  if (copy.source.type === "sorcererDemon")
    copy.forget("master", "binding", "pact", "named", "rebellion", "contacts", "keepers");
  copy.forget("patron", "failures", "became");
  // A copy has no conditions, so nothing would ever let go of it.
  if (recordsIn(copy.system.conditions).some(({ kind }) => kind === HOLD.kind)) copy.forget("held");
  // An entry of a diagram only opens what it names.
  for (const entry of recordsIn(copy.system.diagram)) entry.uuid = await copy.relinked(entry.uuid);
}

export function makeFresh(copy: Copy): void {
  copy.forget("next", "lasting", "veiled", "scars", "shaken", "dazed", "held", "trapped", "fatigue");
  copy.forget("edge", "willed", "victories", "boosted");
}
