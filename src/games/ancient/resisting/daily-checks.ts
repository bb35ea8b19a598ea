// Our ruling: a strong will gets one check against Mind Control each time that a day or more passes.
import { type Alarm, isDead, type World } from "../../../engine";
import type { Character, Spell } from "../characters";
import { MINUTES_PER_DAY } from "../spells/aspects";
import { heldBy } from "../spells/spells";
import { lastingSpells, minutesLeft, minutesRun } from "../spells/time";
import { isStrongWilled } from "./rules";

/** The day that a spell will have reached `minutesAhead` from now, and the strong wills who are then owed a check. */
export function dailyCheck(world: World, spell: Spell, minutesAhead = 0): { day: number; owed: Character[] } {
  const day = Math.floor((minutesRun(world, spell) + minutesAhead) / MINUTES_PER_DAY);
  if (!spell.system.daily || day <= spell.system.checked) return { day, owed: [] };
  return {
    day,
    owed: heldBy(world, spell).filter((target) => !isDead(target) && isStrongWilled(target.system.willpower.max)),
  };
}

export function dailyCheckAlarms(world: World, caster: Character): Alarm[] {
  return lastingSpells(world, caster).flatMap((spell) => {
    const { day, owed } = dailyCheck(world, spell);
    const alarmFor = (id: string, targets: Character[], mode: "public" | "gm"): Alarm[] => {
      if (targets.length === 0 || minutesLeft(world, spell) <= 0) return [];
      const choices = { item: spell.uuid, targets: targets.map(({ uuid }) => uuid) };
      return [{ timers: [{ id, isDue: true }], call: () => ({ action: "ancient.challenge", choices, mode }) }];
    };
    const [party, npcs] = [owed.filter((each) => each.hasPlayerOwner), owed.filter((each) => !each.hasPlayerOwner)];
    // A public check for an NPC would show how strong its will is.
    return [...alarmFor(`${spell.id} ${day}`, party, "public"), ...alarmFor(`${spell.id} ${day} npcs`, npcs, "gm")];
  });
}
