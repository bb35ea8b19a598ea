// Skills that a character names for themself. One goes by its kind and name, as in `lore:Heraldry`, so that a card
// outlives it and a GM can ask several characters for the same one.
import type { Characteristics } from "../characteristics";
import { skillBase } from "./skills";

/** Each but the last is a branch of the skill with that id, and has its base. */
export const NAMED_KINDS = ["lore", "craft", "otherLanguage", "otherCulture", "otherReligion", "own"] as const;

export type NamedSkill = { kind: string; name: string; points: number };

export function namedId({ kind, name }: Omit<NamedSkill, "points">): string {
  return `${kind}:${name}`;
}

/** A listed skill is its own kind, and has no name. */
export function partsOf(id: string): Omit<NamedSkill, "points"> {
  const [kind = "", ...name] = id.split(":");
  return { kind, name: name.join(":") };
}

export function isNamed(id: unknown): id is string {
  const { kind, name } = partsOf(typeof id === "string" ? id : "");
  return name.trim() !== "" && NAMED_KINDS.some((each) => each === kind);
}

/** Two players may not write one name with the same capitals. */
export function isSameSkill(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** The one of these with that id or, of several, the best. */
export function findNamed<Row extends NamedSkill>(rows: readonly Row[], id: string): Row | undefined {
  return rows.filter((row) => isSameSkill(namedId(row), id)).toSorted((a, b) => b.points - a.points)[0];
}

export function namedIds(rows: readonly NamedSkill[]): string[] {
  return rows
    .filter((row) => findNamed(rows, namedId(row)) === row)
    .map(namedId)
    .filter(isNamed);
}

interface Trained {
  characteristics: Characteristics;
  skills: Partial<Record<string, number>>;
  namedSkills: readonly NamedSkill[];
}

/** Our ruling: someone who lacks a named skill has its base. */
export function skillTotal({ characteristics, skills, namedSkills }: Trained, id: string): number {
  const points = isNamed(id) ? findNamed(namedSkills, id)?.points : skills[id];
  return skillBase(partsOf(id).kind, characteristics) + (points ?? 0);
}
