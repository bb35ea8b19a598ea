// What every card shares. A card is 240 by 400, with the origin at its centre.
import { icons } from "@iconify-json/game-icons";

export const GOLD = "#e3b958";

/** A card's night sky, from its centre to its corners. */
export type Sky = readonly [string, string];

export function place(body: string, x: number, y: number, scale = 1, turn = 0): string {
  return `<g transform="translate(${x} ${y})${turn ? ` rotate(${turn})` : ""} scale(${scale})">${body}</g>`;
}

/** A picture from game-icons in gold leaf, `size` across. */
export function glyph(name: string, y: number, size: number): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon named "${name}".`);
  return place(body.replaceAll("currentColor", "url(#leaf)"), -size / 2, y - size / 2, Number((size / 512).toFixed(3)));
}

export function sparkle(x: number, y: number, size: number): string {
  return `<use href="#star" transform="translate(${x} ${y}) scale(${size / 10})"/>`;
}

/** A ring of rays: a dashed circle with a very wide stroke. */
export function rays(radius: number, length: number, count: number, opacity: number): string {
  const stroke = `stroke="${GOLD}" stroke-width="${length}" stroke-dasharray=".14 .86" stroke-dashoffset=".07"`;
  return `<circle r="${radius}" pathLength="${count}" fill="none" ${stroke} opacity="${opacity}"/>`;
}

export function ring(radius: number, opacity: number, fill = "none"): string {
  return `<circle r="${radius}" fill="${fill}" stroke="${GOLD}" stroke-opacity="${opacity}"/>`;
}

// Numerals are drawn, since a picture can't load a font.
const LETTERS: Record<string, readonly [width: number, path: string]> = {
  I: [8, "M4-9V9M0-9h8M0 9h8"],
  V: [18, "M3-9 9 9l6-18M0-9h6M12-9h6"],
  X: [18, "M3-9 15 9M15-9 3 9M0-9h6M12-9h6M0 9h6M12 9h6"],
  O: [14, "M7-9a6.5 9 0 1 0 .01 0"],
};
const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

export function numeral(number: number): string {
  const letters = "X".repeat(Math.floor(number / 10)) + UNITS[number % 10] || "O";
  let x = 0;
  let paths = "";
  for (const letter of letters) {
    const [width, path] = LETTERS[letter] ?? [0, ""];
    paths += `<path transform="translate(${x})" d="${path}"/>`;
    x += width + 3;
  }
  return place(`<g fill="none" stroke="#f6dc94" stroke-width="2.2">${paths}</g>`, 1.5 - x / 2, -165);
}

/** The same scatter of stars for the same seed. */
function stars(seed: number): string {
  const at = (step: number, range: number): number => Math.round((((step * 0.618034) % 1) - 0.5) * range);
  const dots = Array.from({ length: 34 }, (_, n) => `M${at(seed + n * n * 1.3, 200)} ${at(seed * 3 + n, 350)}h0`);
  return `<path d="${dots.join("")}" stroke="#fff" stroke-width="1.6" stroke-linecap="round" opacity=".45"/>`;
}

/** Puts a picture in the gold frame. */
export function card(sky: Sky, seed: number, picture: string, defs = ""): string {
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => sparkle(x * 101, y * 181, 5)));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="400" viewBox="-120 -200 240 400"><defs>
<radialGradient id="sky" r=".7"><stop stop-color="${sky[0]}"/><stop offset="1" stop-color="${sky[1]}"/></radialGradient>
<linearGradient id="leaf" x2=".3" y2="1"><stop stop-color="#fff3c4"/><stop offset=".55" stop-color="#ecc565"/><stop offset="1" stop-color="#c48f2c"/></linearGradient>
<path id="star" fill="#f6dc94" d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10"/>${defs}</defs>
<rect x="-120" y="-200" width="240" height="400" rx="14" fill="url(#sky)"/>${stars(seed)}${picture}
<g fill="none" stroke="${GOLD}"><rect x="-112" y="-192" width="224" height="384" rx="8" stroke-width="2.5"/>
<path opacity=".7" d="M-91-186H91a15 15 0 0 0 15 15V171a15 15 0 0 0-15 15H-91a15 15 0 0 0-15-15V-171a15 15 0 0 0 15-15"/></g>${corners.join("")}
</svg>
`;
}
