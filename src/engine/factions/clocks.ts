import { localize } from "../text/localize";
import { numberAt } from "../world/values";
import type { World } from "../world/world";
import { type ClockRow, type Faction, factionsIn } from "./factions";

export const CLOCK_SIZES = { min: 2, usual: 6, max: 24 } as const;

export interface FactionClock extends ClockRow {
  faction: Faction;
  /** How a choice names it. */
  reference: string;
  /** Where its ticks are stored. */
  path: string;
  ticks: number;
}

export function ticksPath(id: string): string {
  return `system.ticks.${id}`;
}

export function clocksOf(faction: Faction): FactionClock[] {
  return faction.system.clocks.map(({ id, name, size: stored, revealed }) => {
    const [path, size] = [ticksPath(id), Math.min(stored, CLOCK_SIZES.max)];
    // A clock can be made smaller than its count.
    const ticks = Math.min(numberAt(faction, path), size);
    return { id, name, size, revealed, faction, reference: `${faction.uuid}#${id}`, path, ticks };
  });
}

export function allClocks(world: World): FactionClock[] {
  return factionsIn(world).flatMap(clocksOf);
}

/** The context for the `core/dial` partial. */
export interface DialView {
  count: string;
  label: string;
  isFull: boolean;
  segments: { shape: string; isFilled: boolean }[];
}

/** One segment of a ring about the origin, clockwise from the top. The gap beside it is as wide inside as out. */
function segmentShape(place: number, size: number): string {
  const point = (turns: number, radius: number, gap: number): string => {
    const angle = (2 * Math.PI * turns) / size + gap / radius;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const outer = `M${point(place, 46, 2)}A46 46 0 0 1 ${point(place + 1, 46, -2)}`;
  return `${outer}L${point(place + 1, 26, -2)}A26 26 0 0 0 ${point(place, 26, 2)}Z`;
}

export function dialView({ ticks, size }: Pick<FactionClock, "ticks" | "size">): DialView {
  return {
    count: `${ticks}/${size}`,
    label: localize("factions.count", { ticks, size }),
    isFull: ticks >= size,
    segments: Array.from({ length: size }, (_, place) => ({
      shape: segmentShape(place, size),
      isFilled: place < ticks,
    })),
  };
}
