import * as v from "valibot";
import { parse } from "yaml";
import { inFile } from "../shared/errors.ts";
import { listFiles, readText } from "../shared/files.ts";
import { gamesIn, SHARED } from "../shared/games.ts";
import { shaped } from "../shared/shape.ts";

const colour = v.pipe(v.string(), v.hexColor());
const gradient = v.strictTuple([colour, colour]);
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const lookSchema = v.strictObject({
  /** The tile, from its centre to its corners. */
  ground: gradient,
  /** The glyph, from top to bottom. An icon's name picks one. */
  inks: v.array(gradient),
  /** The share of the tile's width that the glyph takes. */
  scale: share,
  /** The opacity of the halo around the glyph. */
  glow: share,
});

export type IconLook = v.InferOutput<typeof lookSchema>;

/** How each game's icons are drawn, by game id. */
export function readIconLooks(root: string): Map<string, IconLook> {
  const looks = new Map<string, IconLook>();
  for (const game of [SHARED, ...gamesIn(root, "styles")]) {
    for (const file of listFiles(root, `styles/${game}/icons.yml`)) {
      const look = inFile(file, () => shaped(lookSchema, parse(readText(root, file))));
      looks.set(game, look);
    }
  }
  return looks;
}
