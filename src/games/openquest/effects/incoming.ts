import * as v from "valibot";
import { formatList, type World } from "../../../engine";
import { findCharacter } from "../characters";
import { runningOn, spellName } from "../conditions/running";
import { SPELLS } from "../spells/kinds";

/** A lasting spell on its way to someone. Its time runs from when it lands. */
export const IncomingSpell = v.object({
  id: v.string(),
  kind: v.picklist(SPELLS),
  name: v.string(),
  caster: v.string(),
  /** What Protect guards against, or the uuids of the creatures that Ward names. */
  against: v.array(v.string()),
  /** In seconds, or `null` for as long as its caster keeps it up. */
  duration: v.nullable(v.number()),
});
export type IncomingSpell = v.InferOutput<typeof IncomingSpell>;

/** Text, "Spell List and Casting Magic": Pain holds while its caster chants. */
export function needsChant({ kind, duration }: IncomingSpell): boolean {
  return kind === "pain" && duration === null;
}

/** Whether its caster has stopped its chant while the card waited. */
export function isCalledOff(world: World, spell: IncomingSpell): boolean {
  const caster = findCharacter(world, spell.caster);
  const chants = caster ? runningOn(caster, "chant") : [];
  return needsChant(spell) && !chants.some(({ id }) => id === spell.id);
}

export function incomingNames(world: World, spells: readonly IncomingSpell[]): string {
  const names = spells.map(({ name, caster, kind, against }) =>
    spellName(world, { name, source: caster, secret: false, terms: { kind, against } }),
  );
  return formatList(names);
}
