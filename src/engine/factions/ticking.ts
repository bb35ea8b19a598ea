// What it takes for any of a GM's actions to tick clocks on its own card.
import * as v from "valibot";
import type { Choice } from "../actions/choice";
import type { Change } from "../changes/change";
import { referencesChoice } from "../choices/values";
import type { CardParts, Row } from "../content/card-content";
import { fromTo } from "../text/format";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { only } from "../visibility/restricted";
import { thoseAwareOf, type Visibility } from "../visibility/visibility";
import { numberAt } from "../world/values";
import type { World } from "../world/world";
import { allClocks, dialView, type FactionClock } from "./clocks";
import { isRevealed } from "./factions";

const Tick = v.object({
  /** Its faction's. */
  uuid: v.string(),
  faction: v.string(),
  name: v.string(),
  from: v.number(),
  ticks: v.number(),
  size: v.number(),
  /** As it was then, since a clock may be given another name before it is revealed. */
  revealed: v.boolean(),
});
type Tick = v.InferOutput<typeof Tick>;

/** The fact that holds what `planTicks` gives as `ticked`. */
export const Ticked = v.optional(v.array(Tick), []);

/** Any number of the factions' clocks, for a GM. The dialog leaves it out if there is none to offer. */
export function clocksChoice({ offersFull = false } = {}): Choice<string[]> {
  return referencesChoice({
    label: () => localize("factions.toTick"),
    options: ({ world }) =>
      allClocks(world)
        .filter(({ ticks, size }) => offersFull || ticks < size)
        .map(({ reference, name, faction, ticks, size, revealed }) => {
          const wording = revealed && isRevealed(faction) ? "factions.option" : "factions.secretOption";
          const hint = localize(wording, { faction: faction.name, ticks, size });
          return only("gm", { value: reference, label: name, hint });
        }),
  });
}

/** A macro can put a clock's name in place of its id. */
function findClocks(world: World, references: readonly string[]): FactionClock[] {
  const clocks = allClocks(world);
  const found = references.map(
    (wanted) =>
      clocks.find(({ reference, faction, name }) => wanted === reference || wanted === `${faction.uuid}#${name}`) ??
      refuse("factions.clockGone"),
  );
  return [...new Set(found)];
}

/** Moves each clock as far as it will go. Those that can't move are left out. */
export function planTicks(
  world: World,
  references: readonly string[],
  by = 1,
): { ticked: Tick[]; changes: Change[]; rows: Row[] } {
  const moves = findClocks(world, references)
    .map((clock) => ({ ...clock, from: clock.ticks, ticks: Math.max(0, Math.min(clock.size, clock.ticks + by)) }))
    .filter(({ from, ticks }) => from !== ticks);
  return {
    ticked: moves.map(({ faction, name, from, ticks, size, revealed }) => ({
      uuid: faction.uuid,
      faction: faction.name,
      name,
      from,
      ticks,
      size,
      revealed: revealed && isRevealed(faction),
    })),
    changes: moves.map(({ faction, path, ticks }) => ({
      kind: "adjust",
      doc: faction.uuid,
      path,
      by: ticks - numberAt(faction, path),
      secret: true,
    })),
    rows: moves.map(({ name, from, ticks, size }) => ({
      label: name,
      text: fromTo(from, localize(ticks < size ? "factions.count" : "factions.fullCount", { ticks, size })),
    })),
  };
}

/** Draws the clocks on a card, and has the chronicle tell of those that filled. A player is shown only those that were revealed. */
export function ticksContent(ticked: readonly Tick[]): CardParts {
  const audience = (tick: Tick): Visibility => (tick.revealed ? thoseAwareOf(tick) : "gm");
  const clocks = ticked.map((each) =>
    only(audience(each), {
      ...each,
      dial: dialView(each),
      moved: fromTo(each.from, each.ticks),
    }),
  );
  const summary = ticked
    .filter(({ ticks, size }) => ticks === size)
    .map((each) => only(audience(each), localize("chronicle.line", { name: each.faction, text: each.name })));
  const custom = { partial: "sorceries.core.ticked", context: { clocks } };
  return ticked.length > 0 ? { custom, deed: "filled", summary } : {};
}
