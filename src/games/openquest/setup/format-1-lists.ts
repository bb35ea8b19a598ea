// Format 1 kept a character's spells in `running`, their slow castings in `castings`, and the time that had been added
// to either in `shifts`. All three became conditions: here on the character, and in the changes of old cards.
import * as v from "valibot";
import { Condition, type Data, readList, recordsIn } from "../../../engine";
import { KEPT_UP, RUNNING } from "../conditions/running";
import { SLOW_CASTING } from "../conditions/slow-casting";
import { CastingPlan, planName } from "../spells/plan";

const hushed = v.optional(v.boolean(), false);

const OldSpell = v.object({
  id: v.string(),
  kind: v.string(),
  name: v.string(),
  caster: v.string(),
  until: v.nullable(v.number()),
  against: v.array(v.string()),
  hushed,
});
const OldCasting = v.object({ id: v.string(), plan: CastingPlan, free: v.boolean(), until: v.number(), hushed });
const OldShift = v.object({ id: v.string(), by: v.number() });

const RENAMED_FIELDS = Object.entries({ past: "endedCastings", coughed: "afflictionTestedAt" });

/** When each began was not stored, and no rule of this game asks. */
const UNAGED = { began: 0, skipped: 0 };

function spellConditions(list: unknown): Condition[] {
  return readList(OldSpell, recordsIn(list)).map(({ id, kind, name, caster, until, against, hushed: secret }) => {
    const ends = until === null ? KEPT_UP : { time: until };
    return { ...UNAGED, id, kind: RUNNING.kind, name, source: caster, secret, until: ends, terms: { kind, against } };
  });
}

function castingConditions(list: unknown): Condition[] {
  return readList(OldCasting, recordsIn(list)).map(({ id, plan, free, until, hushed: secret }) => {
    const [name, source] = [planName(plan), plan.parts[0]?.payer ?? ""];
    return {
      ...UNAGED,
      id,
      kind: SLOW_CASTING.kind,
      name,
      source,
      secret,
      until: { time: until },
      terms: { plan, free },
    };
  });
}

function secondsSkipped(shifts: unknown, id: string): number {
  return readList(OldShift, recordsIn(shifts)).reduce((sum, shift) => (shift.id === id ? sum - shift.by : sum), 0);
}

/** An unlinked token may have only some of the three lists. The others were its actor's, who is `inherited` in format 2. */
export function upgradeCharacter(system: Data, inherited: Data = {}): void {
  const { running, castings, shifts } = system;
  if (running || castings || shifts) {
    const actors = readList(Condition, recordsIn(inherited.conditions));
    const conditions = [
      ...(running ? spellConditions(running) : actors.filter(({ kind }) => kind === RUNNING.kind)),
      ...(castings ? castingConditions(castings) : actors.filter(({ kind }) => kind === SLOW_CASTING.kind)),
    ];
    const skippedFor = (id: string): number =>
      shifts ? secondsSkipped(shifts, id) : (actors.find((each) => each.id === id)?.skipped ?? 0);
    system.conditions = conditions.map((condition) => ({ ...condition, skipped: skippedFor(condition.id) }));
  }
  for (const [old, now] of RENAMED_FIELDS) if (old in system) system[now] = system[old];
  for (const old of ["running", "castings", "shifts", "past", "coughed"]) delete system[old];
}

type ConditionEntry = Data & { condition: Condition };

/** The changes of one step of a card, as format 2 would have made them. */
export function upgradeChanges(changes: readonly Data[]): Data[] {
  const conditionEntries: ConditionEntry[] = [];
  return changes.flatMap((entry): Data[] => {
    const { path, member, ...common } = entry;
    if (path === "system.shifts") return upgradeShift(entry, conditionEntries);
    if (path === "system.running" || path === "system.castings") {
      const conditions = path === "system.running" ? spellConditions([member]) : castingConditions([member]);
      const upgraded = conditions.map((condition) => ({ ...common, kind: "condition", condition }));
      conditionEntries.push(...upgraded);
      return upgraded;
    }
    const renamed = RENAMED_FIELDS.find(([old]) => path === `system.${old}`);
    return [renamed ? { ...entry, path: `system.${renamed[1]}` } : entry];
  });
}

/** A shift that went, or came back, with its spell is folded into that spell's entry. Any other is time that was skipped. */
function upgradeShift({ path, member, to, ...common }: Data, earlier: readonly ConditionEntry[]): Data[] {
  if (!v.is(OldShift, member)) return [];
  const spellEntry = earlier.findLast(({ doc, condition }) => doc === common.doc && condition.id === member.id);
  if (spellEntry && spellEntry.to === to) {
    spellEntry.condition.skipped -= member.by;
    return [];
  }
  return [{ ...common, kind: "skipTime", id: member.id, by: to ? -member.by : member.by }];
}
