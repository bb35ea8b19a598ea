import { createHash } from "node:crypto";
import { join } from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { inFile } from "../shared/errors.ts";
import { listFiles, readText, writeFile } from "../shared/files.ts";
import { readIconLooks, type IconLook } from "./icon-looks.ts";

const SIZE = 512;

const CREDIT = `The pictures in icons/ are adapted from Game Icons (https://game-icons.net),
by Lorc, Delapouite and contributors. Each file keeps the name of its original, whose page there names its artist.
They were recoloured, scaled and set on a background.

Licence: Creative Commons Attribution 3.0, https://creativecommons.org/licenses/by/3.0/
Artists: https://github.com/game-icons/icons/blob/master/license.txt
`;

/** Draws every icon whose path is written out in full in the packs, the code or the templates. */
export function writeIcons(root: string, out: string, systemId: string): void {
  const mention = new RegExp(`systems/${systemId}/icons/([\\w-]+)/([\\w -]+)\\.svg`, "g");
  const looks = readIconLooks(root);
  for (const file of ["packs", "src", "templates"].flatMap((folder) => listFiles(root, folder))) {
    for (const [, game = "", name = ""] of readText(root, file).matchAll(mention)) {
      const svg = inFile(file, () => drawIcon(looks, game, name));
      writeFile(join(out, "icons", game, `${name}.svg`), svg);
    }
  }
  writeFile(join(out, "licenses", "game-icons.txt"), CREDIT);
}

function drawIcon(looks: Map<string, IconLook>, game: string, name: string): string {
  const look = looks.get(game);
  if (!look) throw new Error(`the game "${game}" has no look in styles/${game}/icons.yml.`);
  const glyph = gameIcons.icons[gameIcons.aliases?.[name]?.parent ?? name]?.body;
  if (!glyph) throw new Error(`game-icons has no icon named "${name}".`);

  const pick = createHash("sha256").update(name).digest().readUInt32BE() % look.inks.length;
  const ink = look.inks[pick];
  if (!ink) throw new Error(`the look of "${game}" has no inks.`);
  return tile(glyph, look, ink);
}

function tile(glyph: string, { ground, scale, glow }: IconLook, ink: IconLook["ground"]): string {
  const margin = ((SIZE * (1 - scale)) / 2).toFixed(1);
  const stops = ([from, to]: IconLook["ground"]): string =>
    `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;

  // Foundry's canvas needs the width and height attributes to make a token's texture.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">
<defs>
<radialGradient id="ground" cy=".42" r=".75">${stops(ground)}</radialGradient>
<linearGradient id="ink" gradientUnits="userSpaceOnUse" x2="0" y2="${SIZE}">${stops(ink)}</linearGradient>
<filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="${SIZE}" height="${SIZE}" color-interpolation-filters="sRGB">
<feDropShadow dx="0" dy="0" stdDeviation="14" flood-color="${ink[1]}" flood-opacity="${glow}"/>
</filter>
</defs>
<rect width="${SIZE}" height="${SIZE}" fill="url(#ground)"/>
<g filter="url(#glow)"><g transform="translate(${margin} ${margin}) scale(${scale})">${glyph.replaceAll("currentColor", "url(#ink)")}</g></g>
</svg>
`;
}
