// What older copies of the compendia's schools and Workings lack.
import { type Change, isItem, set } from "../../../engine";
import type { AspectRow, Effect } from "../spells/aspects";

const NEWER_EFFECTS: Effect[] = ["luck", "summons", "usurp", "cure"];
/** Luck used to say this, and anyone who followed it now would count the dice twice. */
const BY_HAND = /Enter the dice that it gives or takes under\s+Dice on all rolls, on the target's sheet\. /;

/** A row that still reads as the compendium's gains its effect. */
export function refreshSchool(copy: unknown, shipped: unknown): Change[] {
  if (!isItem(copy, "ancientSchool") || !isItem(shipped, "ancientSchool")) return [];
  const newer = shipped.system.rows.filter(({ effect }) => NEWER_EFFECTS.includes(effect));
  const newerOf = ({ aspect, level, text, effect }: AspectRow): AspectRow | undefined =>
    newer.find((each) => effect === "none" && each.aspect === aspect && each.level === level && each.text === text);
  const { rows, description } = copy.system;
  if (!rows.some(newerOf)) return [];
  return [
    set(
      copy,
      "system.rows",
      rows.map((row) => ({ ...(newerOf(row) ?? row) })),
    ),
    set(copy, "system.description", description.replace(BY_HAND, "")),
  ];
}

export function refreshWorking(copy: unknown, shipped: unknown): Change[] {
  if (!isItem(copy, "ancientWorking") || !isItem(shipped, "ancientWorking")) return [];
  const isUnmarked = shipped.system.manse && !copy.system.manse && copy.name === shipped.name;
  return isUnmarked ? [set(copy, "system.manse", true)] : [];
}
