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
  sorcerer: {
    ground: ["#1c1516", "#050505"],
    inks: [
      ["#ff4a3d", "#b3081b"], // blood
      ["#ffffff", "#c9c2ba"], // bone
    ],
    scale: 0.8,
    glow: 0,
  },
  ancient: {
    ground: ["#1d2b22", "#070c09"],
    inks: [
      ["#ffe9a8", "#c08a2a"], // brass
      ["#c8ffb0", "#22c86a"], // green flame
    ],
    scale: 0.76,
    glow: 0.45,
  },
  openquest: {
    ground: ["#f7edd3", "#d6bf8e"],
    inks: [
      ["#3a2c20", "#1c140d"], // iron gall
      ["#9c2f1c", "#6b1a0f"], // rubric
      ["#27467a", "#15294d"], // woad
    ],
    scale: 0.76,
    glow: 0,
  },
  awakening: {
    ground: ["#232a5c", "#090b22"],
    inks: [
      ["#fff0bd", "#d9a437"], // gold
      ["#f2f4ff", "#a5b0e6"], // moonlight
    ],
    scale: 0.74,
    glow: 0.3,
  },
};
