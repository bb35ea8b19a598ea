// What floats over a token when its actor is hurt or healed.
import * as v from "valibot";
import { valueAt } from "../data/paths";
import { actorTraits, rulesOfType } from "../games/registry";
import { canSee, thoseWhoKnow } from "../visibility/visibility";
import type { ActorDoc } from "../world/documents";
import type { Viewer } from "../world/world";

const Reading = v.object({ value: v.number(), max: v.number() });

/** The bar that shows an actor's harm. A type that lacks its game's usual bar goes by its own first. */
export function harmBar({ type, system }: ActorDoc): string {
  const rules = rulesOfType(type);
  const bars = rules ? [rules.harm.bar, ...(actorTraits(type).bars ?? [])] : [];
  return bars.find((path) => v.is(Reading, valueAt(system, path))) ?? bars[0] ?? "";
}

/** How that bar stands. */
export function harmReading(actor: ActorDoc): v.InferOutput<typeof Reading> | undefined {
  const bar: unknown = valueAt(actor.system, harmBar(actor));
  return v.is(Reading, bar) ? { value: bar.value, max: bar.max } : undefined;
}

/** How far that bar has moved since an earlier reading, or 0 if this user may not know. A new maximum is no harm. */
export function harmSince(viewer: Viewer, actor: ActorDoc, before: unknown): number {
  const now = harmReading(actor);
  if (!v.is(Reading, before) || now?.max !== before.max) return 0;
  const own = rulesOfType(actor.type)?.scoresVisibleTo?.(actor) ?? "everyone";
  return canSee(viewer, { all: [thoseWhoKnow(actor), own] }) ? now.value - before.value : 0;
}
