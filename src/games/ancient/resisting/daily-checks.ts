// Our ruling: a strong will gets one check against Mind Control each time that a day or more passes.
import type { Alarm, World } from "../../../engine";
import type { Character, Spell } from "../characters";
import { MINUTES_PER_DAY } from "../spells/aspects";
import { heldBy } from "../spells/spells";
import { lastingSpells, minutesLeft, minutesRun } from "../spells/time";
import { isStrongWilled } from "./rules";

/** The day that a spell will have reached `minutesAhead` from now, and the strong wills who are then owed a check. */
export function dailyCheck(world: World, spell: Spell, minutesAhead = 0): { day: number; owed: Character[] } {
  const day = Math.floor((minutesRun(world, spell) + minutesAhead) / MINUTES_PER_DAY);
  if (!spell.system.daily || day <= spell.system.checked) return { day, owed: [] };
  return { day, owed: heldBy(world, spell).filter(({ system }) => isStrongWilled(system.willpower.max)) };
}

export function dailyCheckAlarms(world: World, caster: Character): Alarm[] {
  return lastingSpells(world, caster).flatMap((spell): Alarm | [] => {
    const { day, owed } = dailyCheck(world, spell);
    if (owed.length === 0 || minutesLeft(world, spell) <= 0) return [];

    const choices = { item: spell.uuid, targets: owed.map(({ uuid }) => uuid) };
    // A check for NPCs alone would show how strong their wills are.
    const mode = owed.some(({ hasPlayerOwner }) => hasPlayerOwner) ? "public" : "gm";
    return {
      timers: [{ id: `${spell.id} ${day}`, isDue: true }],
      call: () => ({ action: "ancient.challenge", choices, mode }),
    };
  });
}
