// How this game's steps on a card of format 1 become those of format 2.
import * as v from "valibot";
import { type Data, isRecord, recordsIn, valueAt } from "../../../engine";
import type { Format1Steps, OldStep } from "../../../foundry";
import { Format1Opening, type Opening } from "../pools/opening";
import { USUAL_PACTS } from "../setting/house-values";

const TEST = { bonus: 0, boon: 0 };
const ACTION = { ...TEST, price: false, carry: "", boost: false, token: "", worsen: false };
const OPPOSITION = { targets: [], against: 0 };
const RITUAL = { ...ACTION, targets: [], trueName: 0 };

/** In format 1 all rolls shared one set of choices. These are the ones that each made use of, with their defaults. */
const ROLL_DEFAULTS: Record<string, Data> = {
  roll: { ...ACTION, ...OPPOSITION, item: "", score: "will", perceiving: false },
  attack: {
    ...ACTION,
    ...OPPOSITION,
    item: "",
    score: "stamina",
    damage: "",
    locks: false,
    situation: "none",
    trade: 0,
  },
  use: { ...ACTION, ...OPPOSITION, item: "", score: "will", damage: "" },
  instruct: RITUAL,
  sense: { ...ACTION, targets: [] },
  contact: { ...RITUAL, drugs: 0, retries: 0, helpers: [] },
  summon: { ...RITUAL, sacrifice: 0, victim: 0, retries: 0, helpers: [] },
  bind: { ...RITUAL, score: "will" },
  punish: { ...RITUAL, freely: 0 },
  banish: { ...RITUAL, helpers: [] },
  contain: { ...RITUAL, helpers: [] },
  check: { ...TEST, ...OPPOSITION, grace: false },
  gain: { ...TEST, ...OPPOSITION, grace: false },
  improve: { ...TEST, score: "will" },
  willpower: { ...TEST, wanted: 0 },
  dread: { ...TEST, ...OPPOSITION },
  pact: { ...RITUAL, score: "will", term: "", task: "" },
  trap: { ...ACTION, ...OPPOSITION, into: "" },
  hypnotise: { ...ACTION, targets: [] },
  prime: { ...ACTION, ...OPPOSITION, item: "", score: "will" },
  subsist: TEST,
  redeem: TEST,
};

// prettier-ignore
const DEMON = {
  demonName: "", type: "passing", origin: "demon", demonTelltale: "", desire: "", need: "", abilities: [], conferred: [],
  quick: true, demonStamina: 3, demonWill: 4, demonLore: 3, power: 4,
};

// prettier-ignore
const SORCERER = {
  name: "", stamina: 3, will: 4, lore: 3, staminaIs: "", willIs: "", loreIs: "", coverIs: "", priceIs: "", telltale: "",
  kicker: "", coverFrom: "will", bindWith: "will", naive: false, traded: 0, capped: false,
};

const DECLARED = { ...ROLL_DEFAULTS.attack, score: "", perceiving: false, trueName: 0, freely: 0, helpers: [] };

const DEFAULTS: Record<string, Data> = {
  ...ROLL_DEFAULTS,
  declare: { ...DECLARED, move: "roll", intent: "", combat: "" },
  oppose: { ...TEST, favour: 0, damage: "", score: "", price: false, carry: "", keep: false, ward: false },
  resist: { favour: 0, dice: 3 },
  throw: { boon: 0 },
  lock: { combat: "", together: true },
  initiative: { combat: "" },
  aftermath: { combat: "" },
  harm: { victories: 0, damage: "", power: 0, locks: false, next: 0, lasting: 0 },
  heal: { amount: 1 },
  mend: { wounded: "", power: 0 },
  partyRest: { targets: [], wane: false },
  feed: { targets: [] },
  release: { targets: [] },
  lend: { targets: [] },
  transform: { type: "passing" },
  kicker: { score: "" },
  createDemon: { ...DEMON, known: true },
  create: { ...SORCERER, ...DEMON },
};

function verbOf(action: string): string {
  return action.replace("sorcerer.", "");
}

function usedBy(verb: string, choices: Data): Data {
  return Object.fromEntries(Object.entries(choices).filter(([name]) => name in (DEFAULTS[verb] ?? {})));
}

/** A Will roll had the choices of the action that it was for among its own, and that action's verb as `next`. */
function upgradeRollChoices(verb: string, choices: Data): Data {
  const { next } = choices;
  if (verb !== "willpower" || typeof next !== "string" || !next) return usedBy(verb, choices);
  const { bonus, ...own } = usedBy(verb, choices);
  const attempted = next === "throw" ? {} : { ...DEFAULTS[next], ...usedBy(next, choices) };
  return { ...own, attempt: { action: `sorcerer.${next}`, choices: attempted } };
}

function upgradeOpening(opened: unknown): Opening | undefined {
  const parsed = v.safeParse(Format1Opening, opened);
  if (!parsed.success) return undefined;
  const { kind, choices } = parsed.output;
  // Any other kind is the effect of an ability, or is Draw or Aim, which read no choice at all by then.
  const verb = kind in ROLL_DEFAULTS ? kind : "use";
  const { targets, ...others } = upgradeRollChoices(verb, { ...DEFAULTS[verb], ...choices });
  return { ...parsed.output, choices: others };
}

function upgradeChoices(verb: string, choices: Data): Data {
  const { opened, b, counts } = choices;
  if (verb === "reroll") return { opening: upgradeOpening(opened), opposition: b, counts };
  if (opened) return { ...usedBy(verb, choices), opening: upgradeOpening(opened) };
  return verb in ROLL_DEFAULTS || verb === "declare" ? upgradeRollChoices(verb, choices) : choices;
}

function upgradeFacts(verb: string, { faces, sides }: OldStep, facts: Data): Data {
  const { opened, b, id, skips, stopped, counts, condition, ...same } = facts;
  const upgraded: Data = {
    ...same,
    opening: upgradeOpening(opened),
    opposition: b,
    carryId: id,
    noDice: skips ?? stopped,
    severity: condition,
  };
  // Whether dice were hidden matters only until they are thrown.
  if (verb === "throw") Object.assign(upgraded, { fastDice: valueAt(counts, "1") ?? 0, hidden: false });
  if (verb === "initiative" && faces) {
    upgraded.pool = { dice: valueAt(faces, "0.length"), sides: valueAt(sides, "0"), hidden: false };
  }
  return Object.fromEntries(Object.entries(upgraded).filter(([, value]) => value !== undefined));
}

/** In format 1, weapons and macros called a Setting's row by its name. That becomes its key, so it can be renamed. */
export function addRowKeys(rows: unknown): void {
  for (const row of recordsIn(rows)) if (row.name) row.key ??= row.name;
}

/** Format 1's Pacts had no end. The lengths that came with the game get their days. */
export function upgradePacts(rows: unknown): void {
  addRowKeys(rows);
  for (const row of recordsIn(rows)) {
    const [, , , , days = 0] = USUAL_PACTS.find(([, key]) => key === row.key) ?? [];
    row.days ??= days;
  }
}

export const format1: Format1Steps = {
  defaultsOf: (action) => DEFAULTS[verbOf(action)] ?? {},
  upgrade(step) {
    const verb = verbOf(step.action);
    step.choices = upgradeChoices(verb, step.choices);
    if (isRecord(step.facts)) step.facts = upgradeFacts(verb, step, step.facts);
    for (const { path, from, to } of step.changes) {
      if (path === "system.pacts") [from, to].forEach(upgradePacts);
      if (path === "system.damage") [from, to].forEach(addRowKeys);
    }
    if (verb === "mend") step.action = "sorcerer.closeWounds";
  },
};
