// The school that a finished Working gave or upgraded, which goes when the Working does.
import { type Change, remove, set, setAll, type World } from "../../../engine";
import { asCharacter } from "../characters";
import { circleName } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { endSpells, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { trackOf, type Working } from "./workings";

/** `left` is the Circle that the Working still has. `text` says what went with it. */
export function revokeGift(world: World, working: Working, left: number): { changes: Change[]; text?: string } {
  const school = schoolOf(working);
  if (!school || (working.system.outcome === "school" && left > 0)) return { changes: [] };
  const forget = setAll(working, { school: "", schoolName: "" });
  if (working.system.outcome === "upgrade") {
    const circle = Math.min(school.system.circle, trackOf(working).circle - 1);
    return {
      changes: [...forget, set(school, "system.circle", circle)],
      text: localize("actions.unmake.downgraded", { name: school.name, circle: circleName(circle) }),
    };
  }
  const caster = asCharacter(working.actor);
  const unreleased = spellsOf(world, caster, "shaping", "held").filter((spell) => schoolOf(spell)?.id === school.id);
  return {
    changes: [...forget, ...endSpells(world, caster, unreleased), remove(school)],
    text: localize("actions.unmake.unlearned", { name: school.name }),
  };
}
