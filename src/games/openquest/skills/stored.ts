// A character's scores as they are written down, without conditions and effects.
import { heldSkill } from "../../../dice";
import type { Character } from "../characters";
import { skillTotal } from "./named";

export function storedSkill({ system }: Character, id: string): number {
  return heldSkill(skillTotal(system._source, id));
}
