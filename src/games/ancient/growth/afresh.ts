// What becomes of a character's past when they are made again.
import { type Change, type Data, DEAD, endConditions, isGeneral, setAll, setStatus, type World } from "../../../engine";
import { lossWarnings } from "../casting/shaping";
import { type Character, INCAPACITATED, type School } from "../characters";
import { shakeOffAll } from "../rest/afflictions";
import { liftSpells } from "../spells/lifting";
import { isSameSchool, schoolOf } from "../spells/schools";
import { committedTo, discardSpells, spellsOf } from "../spells/spells";

interface Afresh {
  /** The Willpower that the spells which stay still hold. */
  committed: number;
  system: Data;
  changes: Change[];
  warnings: string[];
}

/** They start whole, and keep only the spells of the schools that they will have again. */
export function leavePast(world: World, actor: Character, schools: readonly School[]): Afresh {
  const spells = spellsOf(world, actor).map((spell) => {
    const had = schoolOf(spell);
    return { spell, schoolName: schools.find((school) => had && isSameSchool(had, school))?.name };
  });
  const kept = spells.filter(({ schoolName }) => schoolName !== undefined);
  const lost = spells.filter((each) => !kept.includes(each) && !each.spell.system.permanent).map(({ spell }) => spell);
  return {
    committed: committedTo(kept.map(({ spell }) => spell)),
    system: {
      nature: "sorcerer",
      learned: false,
      specialties: [],
      growthLog: [],
      health: { value: actor.system.health.max, lethal: 0, aggravated: 0 },
    },
    changes: [
      ...kept.flatMap(({ spell, schoolName }) => setAll(spell, { schoolName })),
      ...discardSpells(actor, lost),
      ...shakeOffAll(world, actor),
      ...endConditions(world, actor, (each) => isGeneral(each) && !each.terms.partOf),
      ...liftSpells(world, lost),
      ...[DEAD, INCAPACITATED].map((id) => setStatus(actor, id, false)),
    ],
    warnings: lossWarnings(lost),
  };
}
