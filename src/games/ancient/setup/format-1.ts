// How this game's steps on a card of format 1 become those of format 2.
import { type Data, isRecord, thoseWhoKnow, valueAt } from "../../../engine";
import type { Format1Steps, OldStep } from "../../../foundry";
import { WILLPOWER } from "../characters";
import { blindnessOfFormat1 } from "../data/migrations";
import { addLinks } from "./format-1-links";

const TERMS = { ability: "occult", means: [], modifier: 0, bonus: 0 };
const PAYMENT = { pay: "willpower", reagents: [] };

const DEFAULTS: Record<string, Data> = {
  "ancient.attack": { item: "", targets: [], difficulty: 6, bonus: 0, defence: 0 },
  "ancient.blind": { turns: 1 },
  "ancient.challenge": { targets: [] },
  "ancient.complete": { school: "", wish: "", targets: [] },
  "ancient.concepts": { concept: "first" },
  "ancient.counter": { spell: "", ...TERMS },
  "ancient.create": {
    name: "",
    looks: "",
    tier: "terrestrial",
    kind: "other",
    essence: 2,
    willpower: 7,
    strong: [],
    expert: [],
    trained: [],
    schools: [],
  },
  "ancient.damage": { targets: [], kind: "lethal", engulf: false, blind: false },
  "ancient.declare": { item: "", name: "", ...TERMS, against: "", circle: 0, aim: 3 },
  "ancient.end": { item: "" },
  "ancient.heal": { amount: 1, kind: "lethal" },
  "ancient.initiative": { combat: "" },
  "ancient.notice": { item: "", targets: [] },
  "ancient.precast": { item: "" },
  "ancient.raise": { mortal: false },
  "ancient.recover": { span: "day" },
  "ancient.release": { item: "", targets: [], link: "sight" },
  "ancient.resist": { spell: "", name: "", known: false, strength: 0, difficulty: 6, once: false, submit: false },
  "ancient.rest": { span: "day", hours: 0, targets: [] },
  "ancient.roll": { attribute: "wits", ability: "none", against: "", difficulty: 6, bonus: 0 },
  "ancient.shape": { item: "", ...PAYMENT },
  "ancient.soak": { amount: 1, kind: "lethal", engulf: false, blind: false, soak: true },
  "ancient.unmake": { working: "", circle: 1, ...TERMS, reagents: [] },
  "ancient.work": PAYMENT,
};

/** Each action's facts, with the names that format 2 has for them and those that it has added. */
const UPGRADED_FACTS: Record<string, (facts: Data, step: OldStep) => Data> = {
  "ancient.counter": ({ end, ...kept }) => ({ ...kept, fate: end, isPaid: true }),
  "ancient.damage": ({ hidden }) => ({ hidden }),
  "ancient.initiative": (_facts, step) => initiativeFacts(step),
  "ancient.raise": (_facts, { verdict }) => ({ isTooFrail: verdict === "failed" }),
  "ancient.release": ({ way, doubts, ...kept }) => ({ ...kept, manner: way }),
  "ancient.resist": ({ needed, ...kept }, { choices: { goal } }) => ({
    ...kept,
    countered: Number(goal) - Number(needed ?? goal),
  }),
  "ancient.shape": ({ roll, before, note, ...kept }) => ({
    ...kept,
    rollNumber: roll,
    gathered: before,
    reagentsUsed: note,
  }),
  "ancient.unmake": ({ note, ...kept }) => ({ ...kept, reagentsUsed: note }),
  "ancient.work": ({ id, roll, note, end, ...kept }) => ({
    ...kept,
    logId: id,
    rollNumber: roll,
    reagentsUsed: note,
    standing: end,
  }),
};

/** Whether its dice were hidden no longer matters, since they have been thrown. */
function withUpgradedPool(facts: Data): Data {
  if (!isRecord(facts.pool)) return facts;
  const { from, against, ...pool } = facts.pool;
  return { ...facts, pool: { ...pool, diceFrom: from, difficultyFrom: against }, hidden: false };
}

/** The hundredths that settle a tie are known only if the card set them on a combatant who was there already. */
function initiativeFacts({ verdict, faces, changes }: OldStep): Data {
  const placed = changes.findLast(({ kind, path }) => kind === "set" && path === "initiative");
  const tiebreak = Math.round((Number(placed?.to ?? verdict) - Number(verdict)) * 100) / 100;
  return { bonus: Number(verdict) - Number(valueAt(faces, "0.0")), tiebreak, hidden: false };
}

/** Format 1 set the round in which sight returned. That is the end of one condition, and the start of another. */
function upgradeEntry(entry: Data): Data[] {
  if (entry.kind !== "set" || entry.path !== "system.blindUntil") return [entry];
  const entriesFor = (round: unknown, to: boolean): Data[] =>
    blindnessOfFormat1(round).map((condition) => ({ kind: "condition", doc: entry.doc, condition, to }));
  return [...entriesFor(entry.from, false), ...entriesFor(entry.to, true)];
}

/** Its doubts are warnings now, and the Willpower that it commits stays spent through an overrule. */
function upgradeRelease(step: OldStep): void {
  const doubts = valueAt(step, "facts.doubts");
  const visibility = thoseWhoKnow({ uuid: String(step.actor) });
  if (Array.isArray(doubts))
    step.warnings = doubts.map((doubt) => ({ visibility, text: String(doubt), otherwise: "" }));
  step.changes = step.changes.flatMap((entry): Data[] => {
    if (entry.path !== WILLPOWER || Number(entry.by) > 0) return [entry];
    const cost = { ...entry, cost: true };
    return [cost, { ...cost, path: "system.pledged", from: 0, by: -Number(entry.by) }];
  });
}

export const format1: Format1Steps = {
  defaultsOf: (action) => DEFAULTS[action] ?? {},
  upgrade(step) {
    step.changes = step.changes.flatMap(upgradeEntry);
    if (step.action === "ancient.release") upgradeRelease(step);
    if (!isRecord(step.facts)) return;
    const facts = withUpgradedPool(step.facts);
    step.facts = UPGRADED_FACTS[step.action]?.(facts, step) ?? facts;
    addLinks(step, facts);
  },
};
