// Every roll in the game is one pool against another. This table says how each is filled.

export type Score = "stamina" | "will" | "lore" | "cover" | "humanity" | "power" | "grace";
export type Supplement = "sword" | "soul";

export interface Move {
  /** The scores in the roller's pool. With none, the roller picks one. */
  own?: readonly Score[];
  /** A score that is taken off the roller's pool. */
  less?: Score;
  /** The scores that oppose it. With none, the opponent picks one. */
  against?: readonly Score[];
  /** Whom it must be aimed at. Otherwise a number of dice can stand in for an opponent. */
  needs?: "demon" | "anyone";
  /** With no opposition named, the roller's own score opposes it. */
  inward?: true;
  /** Nothing adds to it or takes from it but bonus dice, and it is not an action. */
  bare?: true;
  /** The opponent has nothing to decide. */
  automatic?: true;
  /** The opponent defends, which can cost them their action. */
  hostile?: true;
  /** Its victories are used up by what it does, and can't be carried. */
  spent?: true;
  /** The choices that only some rolls have. */
  asks?: readonly string[];
  supplement?: Supplement;
}

const RITUAL = { needs: "demon", automatic: true } as const;
const INNER = {
  own: ["humanity"],
  against: ["power"],
  inward: true,
  bare: true,
  automatic: true,
  spent: true,
} as const;
const STRIKE = { against: ["stamina"], hostile: true, spent: true } as const;

/** Each of these is an action of its own. */
export const MOVES: Record<string, Move> = {
  roll: { asks: ["perceiving"] },
  attack: { ...STRIKE, asks: ["item", "damage", "locks", "situation", "trade"] },
  instruct: { ...RITUAL, own: ["will"], against: ["will"], asks: ["trueName"] },
  sense: { own: ["lore"], against: ["humanity"], needs: "anyone", automatic: true },
  contact: { ...RITUAL, own: ["lore"], against: ["power"], asks: ["drugs", "retries", "trueName", "helpers"] },
  summon: {
    ...RITUAL,
    own: ["will"],
    less: "humanity",
    against: ["power"],
    asks: ["sacrifice", "victim", "retries", "trueName", "helpers"],
  },
  bind: { ...RITUAL, against: ["will"], spent: true, asks: ["trueName"] },
  punish: { ...RITUAL, own: ["will"], against: ["stamina"], asks: ["trueName", "freely"] },
  banish: { ...RITUAL, own: ["will", "humanity"], against: ["power", "will"], asks: ["trueName", "helpers"] },
  contain: { ...RITUAL, own: ["lore"], against: ["power"], asks: ["trueName", "helpers"] },
  check: { ...INNER, asks: ["grace"] },
  gain: { ...INNER, asks: ["grace"] },
  improve: INNER,
  willpower: { own: ["will"], bare: true, spent: true, asks: ["wanted"] },
  dread: { own: ["will"], against: ["power"], bare: true, automatic: true, spent: true },
  pact: { ...RITUAL, against: ["will"], spent: true, asks: ["term", "task", "trueName"], supplement: "sword" },
  trap: { own: ["lore"], against: ["humanity"], automatic: true, spent: true, asks: ["into"], supplement: "sword" },
  hypnotise: { own: ["will"], against: ["will"], needs: "anyone", supplement: "sword" },
  prime: { spent: true, supplement: "sword" },
  subsist: { own: ["will"], against: ["grace"], inward: true, bare: true, spent: true, supplement: "soul" },
  redeem: { own: ["grace"], against: ["grace"], inward: true, bare: true, spent: true, supplement: "soul" },
};

export const RITUALS = ["contact", "summon", "bind", "punish", "banish", "contain"] as const;

const POWER = { own: ["power"] } as const;
const ASSAULT = { ...STRIKE, ...POWER, needs: "anyone" } as const;

/** The abilities that differ from a plain roll of Power. */
const ABILITY_MOVES: Record<string, Move> = {
  big: { own: ["power", "stamina"] },
  boost: {},
  command: { ...POWER, against: ["will"] },
  confuse: { ...ASSAULT, against: ["will"] },
  daze: ASSAULT,
  hold: ASSAULT,
  hop: { ...ASSAULT, against: ["will"] },
  mark: { ...ASSAULT, against: ["will"] },
  psychicForce: { ...STRIKE, own: ["will"], against: ["will"] },
  specialDamage: { ...STRIKE, ...POWER, asks: ["damage"] },
  taint: { ...ASSAULT, against: ["humanity"] },
};

/** Abilities that need no roll unless someone, or some number of dice, opposes them. */
// prettier-ignore
export const UNOPPOSED: readonly string[] = [
  "armor", "big", "cloak", "cover", "fast", "link", "protection", "ranged", "shadow", "shapeshift", "spawn", "transport",
  "travel", "vitality", "warp", "other",
];

/** `kind` is a move's id or an ability's effect. */
export function moveOf(kind: string): Move {
  return MOVES[kind] ?? ABILITY_MOVES[kind] ?? POWER;
}

export const WEAPON_STYLES = ["other", "sword", "heavy", "dagger"] as const;
export const SITUATIONS = ["none", "duel", "battle", "close", "surprise", "thrown"] as const;

/** The die that a weapon gains where it is at its best. */
export function situationDice(style: string, situation: string): number {
  if (situation === "surprise") return Number(style !== "heavy");
  return Number(["sword duel", "heavy battle", "dagger close"].includes(`${style} ${situation}`));
}

export const FULL_DEFENCE = 2;

export const PACT_PARTS = ["term", "task"] as const;

/** House values: the dice that a Pact's length and its task add to the demon's pool. */
export const HOUSE_PACTS = Object.entries({
  term: ["One night", "One moon", "A year and a day"],
  task: ["One named deed", "One kind of service", "Whatever is asked"],
}).flatMap(([kind, names]) => names.map((name, step) => ({ name, kind, dice: step + Number(kind === "term") })));
