import { card, glyph, GOLD, numeral, place, rays, ring, type Sky, sparkle } from "./frame.ts";

const MIDNIGHT: Sky = ["#35338a", "#0a0a26"];

export const MAJORS = `the-fool the-magician the-high-priestess the-empress the-emperor the-hierophant the-lovers
  the-chariot strength the-hermit wheel-of-fortune justice the-hanged-man death temperance the-devil the-tower the-star
  the-moon the-sun judgement the-world`.split(/\s+/);

interface Suit {
  sky: Sky;
  /** Upright, centred, and about 100 high. */
  pip: string;
  /** Long pips are drawn larger, and lean in or out. */
  isLong?: boolean;
}

export const SUITS: Record<string, Suit> = {
  wands: {
    sky: ["#7a2a3c", "#1c0818"],
    isLong: true,
    pip: `<path d="M-3.5-30h7L2 52h-4zM0-58C9-47 11-36 0-29-11-36-6-44-4-48q2 3 3 4 2-6 1-14M3-10Q5-23 18-25 17-11 3-10M-3 4Q-5-9-18-11-17 3-3 4M3 18Q5 7 15 5 14 17 3 18M-7-30H7v4H-7zM-5 46H5v4H-5z"/>`,
  },
  cups: {
    sky: ["#17628a", "#051428"],
    pip: `<path d="M-33-42h66v5h-66zM-30-34h60C30-8 16 3 5 6v5l5 5-5 5Q5 34 24 38v5h-48v-5Q-5 34-5 21l-5-5 5-5V6C-16 3-30-8-30-34"/><path fill="#0b3350" d="M0-28l8 11-8 11-8-11zM-18-24l4 5-4 5-4-5zM18-24l4 5-4 5-4-5z"/>`,
  },
  swords: {
    sky: ["#4a5682", "#0c0f22"],
    isLong: true,
    pip: `<path fill="#eef1ff" d="M0-60-7-47v68h7z"/><path fill="#a9b3de" d="M0-60 7-47v68H0z"/><path d="M-21 16q4 5 10 5h22q6 0 10-5 2 11-10 11H3v17a6.5 6.5 0 1 1-6 0V27h-8q-12 0-10-11"/>`,
  },
  pentacles: {
    sky: ["#1c6650", "#04171a"],
    pip: `<circle r="38"/><g fill="none" stroke="#0b3a30" stroke-width="3" stroke-linejoin="round"><circle r="31"/><path d="M0-30 17.6 24.3-28.5-9.3h57L-17.6 24.3z"/></g>`,
  },
};

type Spot = readonly [x: number, y: number];

function pairs(x: number, ...rows: number[]): Spot[] {
  return rows.flatMap((y): Spot[] => [
    [-x, y],
    [x, y],
  ]);
}

function column(...rows: number[]): Spot[] {
  return rows.map((y) => [0, y]);
}

/** For each rank from the Ace: the size of its pips, and where they lie. */
const LAYOUTS: readonly (readonly [scale: number, spots: Spot[]])[] = [
  [1.7, column(0)],
  [1.1, column(-72, 72)],
  [0.98, [...column(-68), ...pairs(48, 62)]],
  [0.95, pairs(48, -70, 70)],
  [0.8, [...pairs(56, -88, 88), ...column(0)]],
  [0.76, pairs(48, -96, 0, 96)],
  [0.68, [...pairs(62, -52, 52), ...column(-104, 0, 104)]],
  [0.64, [...pairs(60, -100, 0, 100), ...column(-50, 50)]],
  [0.62, [...pairs(64, -96, 0, 96), ...column(-96, 0, 96)]],
  [0.56, [...pairs(60, -111, -37, 37, 111), ...column(-74, 74)]],
];

const MOONS = `<g fill="${GOLD}" transform="translate(0 166)"><circle r="6"/><path d="M-24-7a7 7 0 0 1 0 14 10 10 0 0 0 0-14M24-7a7 7 0 0 0 0 14 10 10 0 0 1 0-14M-76 0l42-1v2zM76 0 34-1v2z"/></g>`;

function pipDefinition({ pip }: Suit): string {
  return `<g id="pip" fill="url(#leaf)">${pip}</g>`;
}

function pipAt(x: number, y: number, scale: number, turn = 0): string {
  return place(`<use href="#pip"/>`, x, y, Number(scale.toFixed(2)), turn);
}

function halo(radius: number): string {
  return rays(radius + 14, 22, 48, 0.5) + ring(radius, 0.8, "#0003") + ring(radius - 5, 0.3);
}

export function pipCard(suit: Suit, rank: number): string {
  const [scale, spots] = LAYOUTS[rank - 1] ?? [1, []];
  const size = suit.isLong && rank < 6 ? scale * 1.12 : scale;
  const pips =
    suit.isLong && rank === 2
      ? [pipAt(0, 0, 2.1, 28), pipAt(0, 0, 2.1, -28)]
      : spots.map(([x, y]) => pipAt(x, y, size, suit.isLong && rank < 6 ? Math.sign(x) * 12 : 0));
  const ground = rank === 1 ? halo(76) : rays(70, 44, 36, 0.13) + ring(96, 0.25) + ring(44, 0.25);
  return card(suit.sky, rank + suit.pip.length, ground + pips.join("") + numeral(rank) + MOONS, pipDefinition(suit));
}

/** The Page, the Knight, the Queen and the King. */
const COURTS = ["feather", "chess-knight", "chess-queen", "chess-king"];

export function court(suit: Suit, rank: number): string {
  const arch = `<path d="M-84 140V-70Q-84-140 0-172 84-140 84-70V140z" fill="#0004" stroke="${GOLD}" stroke-width="1.5"/>`;
  const figure = place(rays(62, 18, 36, 0.45), 0, -58) + glyph(COURTS[rank - 11] ?? "", -60, 116);
  const emblem = pipAt(0, 74, 1.05) + sparkle(-56, 74, 9) + sparkle(56, 74, 9) + sparkle(0, -148, 8);
  return card(suit.sky, rank + suit.pip.length, arch + figure + emblem + MOONS, pipDefinition(suit));
}

export function major(number: number): string {
  const name = `tarot-${String(number).padStart(2, "0")}-${MAJORS[number]}`;
  const clip = `<clipPath id="in"><path d="M-106-146h212v294h-212z"/></clipPath>`;
  const glory = `<g clip-path="url(#in)">${rays(150, 70, 56, 0.4)}${ring(112, 0.8, "#0003")}</g>`;
  const rules = `<path d="M-106-146h212M-106 148h212" stroke="${GOLD}" opacity=".7"/>`;
  const stars = sparkle(-62, -165, 7) + sparkle(62, -165, 7);
  return card(MIDNIGHT, number, glory + glyph(name, 0, 178) + rules + stars + numeral(number) + MOONS, clip);
}

/** The same either way up, with a star of seven points at each end. */
export function back(): string {
  const corners = Array.from({ length: 7 }, (_, point) => {
    const angle = (point * 6 * Math.PI) / 7;
    return `${(30 * Math.sin(angle)).toFixed(1)} ${(-30 * Math.cos(angle)).toFixed(1)}`;
  });
  const star = `<path d="M${corners.join(" ")}z" fill="none" stroke="${GOLD}" stroke-width="1.5"/>${ring(34, 0.7)}`;
  const eye = `<path d="M-52 0Q0-46 52 0 0 46-52 0" fill="none" stroke="${GOLD}" stroke-width="3"/><circle r="19" fill="url(#leaf)"/><circle r="8" fill="#0a0a26"/>`;
  return card(["#23266b", "#07081d"], 7, halo(66) + eye + place(star, 0, -138) + place(star, 0, 138, 1, 180));
}
