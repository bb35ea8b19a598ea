type Gradient = readonly [from: string, to: string];

export interface IconLook {
  /** The tile, from its centre to its corners. */
  ground: Gradient;
  /** The glyph, from top to bottom. An icon's name picks one. */
  inks: readonly Gradient[];
  /** The share of the tile's width that the glyph takes. */
  scale: number;
  /** The opacity of the halo around the glyph. */
  glow: number;
}

/** How each game's icons are drawn, by game id. */
export const iconLooks: Record<string, IconLook> = {
  street: {
    ground: ["#262a35", "#08090d"],
    inks: [
      ["#ff9ad5", "#ff2a93"], // hot pink
      ["#a3f7ff", "#12c4f0"], // cyan
      ["#ffe08f", "#ff9a14"], // amber
      ["#e2ff8f", "#72e61c"], // acid green
    ],
    scale: 0.76,
    glow: 0.6,
  },
};
