// How this game's actors, and its steps on a card, go from format 1 to format 2.
import { type Condition, type Data, isRecord, valueAt } from "../../../engine";
import type { Format1Steps, OldStep } from "../../../foundry";
import { xpLeft } from "../growth/rules";

const APPROACH = { attribute: "resourcefulness", advantage: 0, disadvantage: 0, aids: [] };
const OPPOSED = { ...APPROACH, targets: [], item: "", question: "", fight: "" };
const POINTS = { points: [], resourcefulness: "", audacity: "", nerve: "", legend: "", iq: "" };

/** The eight opposed rolls all had the same choices. These are the ones that each has given up. */
const DROPPED_CHOICES: Record<string, string[]> = {
  oppose: ["item", "fight"],
  interrogate: ["item", "fight"],
  dazzle: ["item", "fight"],
  first: [...Object.keys(APPROACH), "item", "question", "fight"],
  cuff: ["question", "fight"],
  grapple: ["item", "question", "fight"],
  escape: ["item", "question", "fight"],
  flee: ["item", "question", "fight"],
};

const DEFAULTS: Record<string, Data> = {
  cast: { manner: "lesser", dc: 9, targets: [] },
  channel: { name: "", secret: false, card: "" },
  chapterEnd: { title: "", notes: "", targets: [] },
  contest: { ...APPROACH, usual: "resourcefulness", partial: false },
  create: {
    ...POINTS,
    name: "",
    role: "",
    sidekick: false,
    knowledge: 2,
    magic: false,
    cards: [],
    past: "",
    present: "",
    turn: "",
    meanings: [],
  },
  defend: { targets: [] },
  draw: { kind: "free", label: "", secret: false, card: "", card2: "", card3: "", besides: [] },
  gameEnd: { epilogue: "" },
  goal: { goal: "" },
  harm: { amount: 1 },
  heal: { amount: 1 },
  judge: { dc: 9 },
  learn: POINTS,
  meaning: { type: "awakeningBond", name: "", about: "", card: "", modifier: 0, attribute: "any", always: false },
  npc: { name: "", role: "", knowledge: 2, expertise: "", drawn: false, card: "", known: true, secret: true },
  pay: { price: "story" },
  petition: { targets: [], terms: "" },
  read: { note: "", turnOver: false },
  reflect: { ...POINTS, yes: [], priorities: "" },
  reply: { reply: "accepted" },
  roll: { ...APPROACH, dc: 9, hidden: false },
  shape: { name: "", first: "", lesser: "", personal: false, damage: 0, heal: 0, targets: [] },
  test: { ...APPROACH, dc: 9, hidden: false },
};

/**
 * An actor kept the uuid of their Defender in `guard`, and that of the other party in `grapple`. Each is a kind of
 * condition now.
 */
const LINKS = ["guard", "grapple"];

/** The same link gives the same condition on an actor and on a card, so that Undo finds it. */
function conditionsFor(kind: string, source: unknown): Condition[] {
  if (typeof source !== "string" || source === "") return [];
  const until = kind === "guard" ? { rest: true } : {};
  return [{ id: kind, kind, name: "", source, secret: false, began: 0, skipped: 0, until, terms: {} }];
}

export function moveLinksToConditions(system: Data): void {
  if (!LINKS.some((kind) => kind in system)) return;
  system.conditions = LINKS.flatMap((kind) => conditionsFor(kind, system[kind]));
  for (const kind of LINKS) delete system[kind];
}

function upgradeEntry(entry: Data): Data[] {
  const { kind, path, from, to, ...common } = entry;
  const link = LINKS.find((each) => kind === "set" && path === `system.${each}`);
  if (!link) return [entry];
  return [
    ...conditionsFor(link, from).map((condition) => ({ ...common, kind: "condition", condition, to: false })),
    ...conditionsFor(link, to).map((condition) => ({ ...common, kind: "condition", condition, to: true })),
  ];
}

function fightUuid(id: unknown): string {
  return typeof id === "string" && id !== "" ? `Combat.${id}` : "";
}

/** `about` was the id of a spell or of a fight. */
function upgradeStake({ move, by, on = [], about = "", damage = 0 }: Data): Data {
  const spell = move === "cast" ? about : "";
  const combat = move === "first" ? fightUuid(about) : "";
  return { move, actor: by, targets: on, spell, combat, damage };
}

function upgradeChoices(verb: string, choices: Data): void {
  if (isRecord(choices.stake)) choices.stake = upgradeStake(choices.stake);
  if (verb === "first") choices.combat = fightUuid(choices.fight);
  for (const name of DROPPED_CHOICES[verb] ?? []) delete choices[name];
  if ("usual" in choices) {
    choices.rivalAttribute = choices.usual;
    delete choices.usual;
  }
}

function upgradeFacts(verb: string, { guard = "", ...facts }: Data, changes: Data[]): Data {
  if (["draw", "channel", "npc", "create"].includes(verb)) {
    const logged = changes.find(({ path }) => path === "flags.sorceries.draws");
    return { id: "", cards: [], chapter: valueAt(logged, "member.chapter") ?? 0, ...facts };
  }
  if (!("rolled" in facts)) return facts;
  const rolled = { ...facts, hiddenDice: facts.rolled === "knowledge" };
  return verb in DROPPED_CHOICES ? { imposed: 0, damage: 0, ...rolled, defender: guard } : rolled;
}

/** It had no verdict to overrule, and didn't keep the XP that was carried over, which was at least what it needed. */
function upgradeReflection(step: OldStep): void {
  const count = (list: unknown): number => (Array.isArray(list) ? new Set(list).size : 0);
  const earned = count(step.choices.yes);
  step.verdict = earned;
  step.facts = { carried: Math.max(0, -xpLeft(0, earned, count(step.choices.points))) };
}

function verbOf(action: string): string {
  return action.replace("awakening.", "");
}

export const format1: Format1Steps = {
  defaultsOf: (action) => (verbOf(action) in DROPPED_CHOICES ? OPPOSED : (DEFAULTS[verbOf(action)] ?? {})),

  upgrade(step) {
    const verb = verbOf(step.action);
    upgradeChoices(verb, step.choices);
    if (verb === "reflect" && step.verdict !== undefined) upgradeReflection(step);
    if (isRecord(step.facts)) step.facts = upgradeFacts(verb, step.facts, step.changes);
    step.changes = step.changes.flatMap(upgradeEntry);
  },
};
