import { localize } from "../text/localize";

/** Whether a die counted, told against the roller, or was set aside. Most dice are just added up, and have no mark. */
export type Mark = "counted" | "failed" | "struck";

export interface DieView {
  face: number;
  sides: number;
  outline: string;
  facets: string;
  mark?: Mark;
  label: string;
}

// Each die from above, as SVG paths on a 40 by 40 grid: its outline, then its edges.
const ROUND = ["M20 2a18 18 0 1 0 .01 0z", "M20 6a14 14 0 1 0 .01 0z"] as const;
const SHAPES: Record<number, readonly [string, string]> = {
  4: ["M20 1 39 35H1z", ""],
  6: ["M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z", ""],
  8: ["M20 1 39 20 20 39 1 20z", "M1 20h8M31 20h8"],
  10: ["M20 1 38 16v9L20 39 2 25v-9z", "M20 1 8 26l12 7 12-7zM2 25l6 1M38 25l-6 1M20 33v6"],
  12: [
    "M20 1l11 4 7 9v12l-7 9-11 4-11-4-7-9V14l7-9z",
    "M20 7l13 9-5 15H12L7 16zM20 1v6M38 14l-5 2M31 35l-3-4M9 35l3-4M2 14l5 2",
  ],
  20: ["M20 1 37 10.5v19L20 39 3 29.5v-19z", "M20 5 35 30H5zM20 1v4M3 10.5 20 5l17 5.5L35 30 20 39 5 30z"],
};

/** The context for the `core/die` partial. */
export function dieView(sides: number, face: number, mark?: Mark): DieView {
  const [outline, facets] = SHAPES[sides] ?? ROUND;
  return { face, sides, outline, facets, mark, label: localize(`dice.${mark ?? "plain"}`, { sides, face }) };
}
