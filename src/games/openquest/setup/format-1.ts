// How this game's steps on a card of format 1 become those of format 2.
import { type Data, isRecord } from "../../../engine";
import type { Format1Steps, OldStep } from "../../../foundry";
import type { DamageModifier } from "../characteristics";
import { upgradeChanges } from "./format-1-lists";

const BUILD = { time: 60, duration: 5, targets: "1", damage: "", method: "normal", extra: 0, against: "mundane" };

const DEFAULTS: Record<string, Data> = {
  "openquest.assail": { amount: 1, targets: [] },
  "openquest.attack": { item: "", difficulty: 0, targets: [] },
  "openquest.cast": { ...BUILD, calm: true, at: [], blend: [], share: 0, favourite: "" },
  "openquest.claim": { learn: false },
  "openquest.contest": { skill: "perception", difficulty: 0 },
  "openquest.create": {
    characteristics: { str: 12, con: 12, dex: 12, siz: 12, int: 12, pow: 12, cha: 12 },
    calling: "soldier",
    spells: [],
    secret: false,
    name: "",
    concept: "",
    looks: "",
  },
  "openquest.damage": { amount: 1, magical: false, direct: false },
  "openquest.defend": { defence: "none" },
  "openquest.enchant": { ...BUILD, name: "", permanent: 1 },
  "openquest.end": { id: "" },
  "openquest.heal": { amount: 1 },
  "openquest.initiative": { skill: "closeCombat", combat: "" },
  "openquest.join": { accept: true },
  "openquest.lapse": { over: [] },
  "openquest.newDay": { targets: [], deprived: [] },
  "openquest.passTime": { hours: 1, minutes: 0 },
  "openquest.pay": { cause: "magic" },
  "openquest.release": { targets: [] },
  "openquest.rest": { deprived: false },
  "openquest.retime": { left: 1, unit: "rounds" },
  "openquest.sense": { seek: "magic", discern: false, scene: "" },
  "openquest.strike": { targets: [] },
  "openquest.test": { skill: "perception", difficulty: 0, targets: [] },
};

/** The facts of format 2, from those of format 1 and the rest of a step. */
const FACTS: Record<string, (facts: Data, step: OldStep) => Data> = {
  "openquest.abandon": (_facts, { verdict }) => ({ resumes: verdict === "resumed" }),
  "openquest.damage": ({ ids, ...facts }) => ({ ...facts, concentration: ids }),
  "openquest.destroy": ({ uuid, fizzled, ...facts }) => facts,
  "openquest.initiative": (_facts, { verdict = 0 }) => ({ bonus: verdict, tiebreak: 0, hidden: false }),
  "openquest.release": ({ reach, ...facts }) => facts,
  "openquest.resist": (facts, { faces }) => ({ ...facts, wornOff: faces === undefined }),
  "openquest.strike": ({ formula }) => ({ modifier: modifierIn(String(formula)) }),
};

/** The damage modifier was written after the weapon's dice, with no space after its sign. */
function modifierIn(formula: string): DamageModifier {
  const [, sign, count = 0, sides = 4] = / ([+−])(\d+)d(\d+)$/.exec(formula) ?? [];
  return { count: sign === "−" ? -Number(count) : Number(count), sides: Number(sides) };
}

function upgradeFacts(old: Data, step: OldStep): Data {
  const facts = FACTS[step.action]?.(old, step) ?? old;
  if (!isRecord(facts.test)) return facts;
  const { veiled, ...test } = facts.test;
  return { ...facts, test: { ...test, hidden: veiled } };
}

export const format1: Format1Steps = {
  defaultsOf: (action) => DEFAULTS[action] ?? {},

  upgrade(step) {
    if (isRecord(step.facts)) step.facts = upgradeFacts(step.facts, step);
    step.changes = upgradeChanges(step.changes);
  },
};
