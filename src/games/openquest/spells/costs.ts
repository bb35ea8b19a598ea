// The cost tables: the text's, or a GM's own.
import { parseDice } from "../../../dice";
import { type ItemOf, oldestFirst, type World } from "../../../engine";
import { SECONDS_IN } from "../durations";
import { type Dial, PLAIN, tidyDice } from "./build";
import { SPELLS } from "./kinds";

interface TimeRow {
  amount: number;
  unit: string;
  cost: number;
}

/** As they are stored. */
export interface CostTables {
  time: TimeRow[];
  duration: TimeRow[];
  targets: { dice: string; cost: number }[];
  damage: { dice: string; cost: number }[];
  method: { method: string; cost: number }[];
  spells: { spell: string; cost: number }[];
}

const tier = (amount: number, unit: keyof typeof SECONDS_IN, cost: number): TimeRow => ({ amount, unit, cost });

/**
 * Text, "Spell List and Casting Magic": what each setting adds to a spell's cost. Only the tier chosen is paid for.
 * The text lists one minute twice, and our ruling makes the cheaper row ten.
 */
export function textTables(): CostTables {
  return {
    time: [
      tier(1, "rounds", 3),
      tier(3, "rounds", 2),
      tier(6, "rounds", 1),
      tier(1, "minutes", 0),
      tier(10, "minutes", -1),
      tier(30, "minutes", -2),
      tier(1, "hours", -3),
      tier(6, "hours", -5),
      tier(12, "hours", -10),
    ],
    duration: [
      tier(1, "rounds", 0),
      tier(1, "minutes", 1),
      tier(1, "hours", 2),
      tier(12, "hours", 3),
      tier(1, "days", 4),
      tier(7, "days", 5),
    ],
    targets: ["1d3", "1d6", "2d6"].map((dice, place) => ({ dice, cost: place + 1 })),
    damage: ["1d6", "1d6+1d4", "2d6", "2d6+1d4", "3d6"].map((dice, cost) => ({ dice, cost })),
    method: ["normal", "silent", "still"].map((method, cost) => ({ method, cost })),
    spells: SPELLS.map((spell) => ({ spell, cost: spell === "prestidigitate" ? 0 : 1 })),
  };
}

type Prices = ReadonlyMap<string | number, number>;
/** The price of each setting of each dial, and the base cost of each of the twenty. */
export type Costs = Record<Dial | "spells", Prices>;

/** A plain spell can always be cast, so its settings are free where a table leaves them out. */
export function costsFrom({ time, duration, targets, damage, method, spells }: CostTables): Costs {
  const units = new Map(Object.entries(SECONDS_IN));
  const byTime = (plain: number, rows: TimeRow[]): Prices => {
    const given = rows.map(({ amount, unit, cost }) => [amount * (units.get(unit) ?? 1), cost] as const);
    return new Map([[plain, 0] as const, ...given].toSorted(([a], [b]) => a - b));
  };
  const byDice = (plain: string[], rows: CostTables["damage"]): Prices =>
    new Map([
      ...plain.map((setting) => [setting, 0] as const),
      ...rows.filter(({ dice }) => parseDice(dice)).map(({ dice, cost }) => [tidyDice(dice), cost] as const),
    ]);
  return {
    time: byTime(PLAIN.time, time),
    duration: byTime(PLAIN.duration, duration),
    targets: byDice([PLAIN.targets], targets),
    damage: byDice([PLAIN.damage, "1d6"], damage),
    method: new Map([[PLAIN.method, 0], ...method.map((row) => [row.method, row.cost] as const)]),
    spells: new Map(spells.map(({ spell, cost }) => [spell, cost])),
  };
}

export const TEXT_COSTS = costsFrom(textTables());

/** The item whose tables the world plays by, if a GM has made one. */
export function costsPage(world: World): ItemOf<"openquestCosts"> | undefined {
  return oldestFirst(world, "openquestCosts")[0];
}

export function costsOf(world: World): Costs {
  const page = costsPage(world);
  return page ? costsFrom(page.system) : TEXT_COSTS;
}
