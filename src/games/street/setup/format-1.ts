// How this game's steps on a card of format 1 become those of format 2.
import * as v from "valibot";
import { formatDice, total } from "../../../dice";
import { type Data, isRecord, valueAt } from "../../../engine";
import type { Format1Steps, OldStep } from "../../../foundry";

const DEFAULTS: Record<string, Data> = {
  "street.attack": { item: "", targets: [], lethal: false },
  "street.cast": { careful: true, extraMana: 0, targets: [], lethal: false },
  "street.catastrophe": { grimoire: "" },
  "street.contest": { ability: "body" },
  "street.create": { grimoire: "", name: "", nickname: "", looks: "", descriptor: "", save: "body", prepared: 0 },
  "street.damage": { amount: 1, lethal: false },
  "street.downtime": { prepare: [] },
  "street.heal": { amount: 1 },
  "street.hold": { grimoire: "" },
  "street.initiative": { combat: "" },
  "street.maleficence": { area: false, targets: [], ability: "body", lethal: false },
  "street.oppose": { ability: "body", targets: [] },
  "street.partyDowntime": { targets: [] },
  "street.resist": { lethal: false, decline: false },
  "street.save": { ability: "body" },
  "street.seize": { amount: 1 },
  "street.spend": { speed: "quick" },
};

/** The facts that format 2 has added, worked out from the rest of a step. */
const NEW_FACTS: Record<string, (step: OldStep, facts: Data) => Data> = {
  "street.catastrophe": (step) => ({ grimoire: step.choices.grimoire, formula: formulaOf(step) }),
  "street.create": (step) => ({ grimoire: step.choices.grimoire, size: valueAt(step, "sides.2") ?? 0 }),
  "street.downtime": (step) => ({ senseless: step.faces !== undefined }),
  "street.initiative": (_step, facts) => ({ bonus: facts.body, tiebreak: 0, hidden: false }),
  "street.seize": (step) => ({ reach: step.verdict ?? "within" }),
};

/** Format 1 kept the dice but not their bonus. It is what the verdict has over the faces, unless a GM has set that. */
function formulaOf({ sides, faces, verdict, overruled }: OldStep): string {
  const thrown = v.parse(v.optional(v.array(v.array(v.number())), []), faces);
  const groups = v.parse(v.optional(v.array(v.number()), []), sides).map((size, index) => {
    return { sides: size, count: thrown[index]?.length ?? 0 };
  });
  const isOverruled = Array.isArray(overruled) && overruled.includes("verdict");
  const bonus = typeof verdict === "number" && !isOverruled ? verdict - total(thrown) : 0;
  return groups.length > 0 ? formatDice({ groups, bonus }) : "";
}

export const format1: Format1Steps = {
  defaultsOf: (action) => DEFAULTS[action] ?? {},
  upgrade(step) {
    const { facts } = step;
    if (isRecord(facts)) step.facts = { ...NEW_FACTS[step.action]?.(step, facts), ...facts };
  },
};
