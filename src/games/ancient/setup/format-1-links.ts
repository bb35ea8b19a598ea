// Format 1 didn't note what a card was built on. Each step's choices and changes tell enough to work it out.
import { type Basis, basis, type Data, refTo, splitUuid, valueAt } from "../../../engine";
import type { OldStep } from "../../../foundry";
import { type Character, INCAPACITATED, type School, type Spell } from "../characters";
import { COUNTERED_PARTS } from "../resisting/counter";
import { SPELL_PARTS } from "../resisting/resist";
import { type Place, placeOf, slotOf, SLOTS, vacancy } from "../spells/slots";
import { UNMADE_PARTS } from "../workings/unmake";
import { groundsOf, type Working } from "../workings/workings";

function basesOf(step: OldStep, facts: Data): Basis[] {
  const { action, choices, changes } = step;
  const actor = refTo<Character>(String(step.actor));
  const [spell, working] = [refTo<Spell>(String(facts.uuid)), refTo<Working>(String(facts.uuid))];
  const opposed = (paths: readonly (typeof COUNTERED_PARTS)[number][]): Basis[] =>
    typeof choices.spell === "string" && choices.spell
      ? paths.map((path) => basis(refTo<Spell>(String(choices.spell)), path))
      : [];
  switch (action) {
    case "ancient.declare": {
      const school = refTo<School>(`${actor.uuid}.Item.${String(choices.item).split(".").at(-1)}`);
      return [vacancy(actor, "hand"), ...(Number(choices.circle) > 0 ? [basis(school, "system.circle")] : [])];
    }
    case "ancient.precast":
      return [basis(spell), vacancy(actor, slotOf(Number(facts.circle)))];
    case "ancient.release":
    case "ancient.complete":
    case "ancient.restart":
      return [{ doc: String(facts.uuid) }];
    case "ancient.challenge":
      return [basis(spell, "system.state")];
    case "ancient.counter":
      return opposed(COUNTERED_PARTS);
    case "ancient.resist":
      return opposed(SPELL_PARTS);
    case "ancient.work":
      return groundsOf(working, Number(facts.gate));
    case "ancient.unmake":
      return UNMADE_PARTS.map((path) => basis(working, path));
    case "ancient.soak": {
      const isFelling =
        changes.length === 0 ? Number(step.verdict) > 0 : changes.some(({ id }) => id === INCAPACITATED);
      return isFelling ? [basis(actor, "system.health.value")] : [];
    }
    case "ancient.rest":
      return Number(choices.hours) > 0 ? basesOfRest(step) : [];
    default:
      return [];
  }
}

function basesOfRest({ choices: { targets }, changes }: OldStep): Basis[] {
  const aged = changes.filter(({ path }) => path === "system.passed").map(({ doc }) => String(doc));
  const party = Array.isArray(targets) ? targets.map(String) : [];
  return [
    ...aged.map((uuid) => basis(refTo<Spell>(uuid), "system.state")),
    ...party.map((uuid) => vacancy(refTo<Character>(uuid), "timed")),
  ];
}

/** The places that an entry took a spell from. A pre-cast spell that ran on left no note of its Circle. */
function placesLeftBy(entry: Data): readonly Place[] {
  if (entry.kind === "delete" && valueAt(entry, "data.type") === "ancientSpell") {
    const [state, circle, committed] = ["state", "circle", "committed"].map((key) =>
      valueAt(entry, `data.system.${key}`),
    );
    return placeOf({ state: String(state), circle: Number(circle), committed: Number(committed) });
  }
  if (entry.path !== "system.state") return [];
  if (entry.from === "held") return SLOTS;
  return entry.from === "shaping" ? ["hand"] : [];
}

/** No actor kept these counts then, so the entries move them by nothing. Later cards rest on them all the same. */
function vacatings({ action, changes }: OldStep): Data[] {
  const entries = changes.flatMap((entry) =>
    placesLeftBy(entry).map((place): [string, Data] => {
      const { doc, path = "" } = vacancy(refTo<Character>(splitUuid(String(entry.doc)).parent), place);
      const cost = action === "ancient.release" && { cost: true };
      return [`${doc} ${path}`, { kind: "adjust", doc, path, from: 0, by: 0, ...cost }];
    }),
  );
  return [...new Map(entries).values()];
}

export function addLinks(step: OldStep, facts: Data): void {
  const bases = basesOf(step, facts);
  if (bases.length > 0) step.builtOn = bases.map(({ doc, path }): Data => (path ? { doc, path } : { doc }));
  step.changes = [...step.changes, ...vacatings(step)];
}
