// Text, "Sorcerous Workings": a spell that has been made permanent answers only to another Working.
import { basis, only, setAll, thoseWhoKnow, type World } from "../../../engine";
import type { Character, Spell } from "../characters";
import { isDuration } from "../spells/aspects";
import { casterOf, isSecretSpell, regainWillpower } from "../spells/spells";
import { spellsKnownTo } from "../spells/usurpers";
import { localize, refuse, warnIf } from "../strings";
import { type Completion, trackOf, type Working } from "./workings";

export function isPermanence({ system }: Working): boolean {
  return system.outcome === "plain" && system.aspect > 0;
}

/** Anyone's will do, since the Working needs no school. */
export function fleetingSpells(world: World, actor: Character): Spell[] {
  return spellsKnownTo(world, actor).filter(({ system }) => !system.permanent);
}

/** Text, "First Circle Working" and the two after it: the highest boost that it can hold. */
function circleHeld(working: Working): number {
  const { aspect } = working.system;
  return aspect >= 6 ? trackOf(working).circle : Number(aspect >= 3);
}

/** Our ruling: Duration doesn't count against the Working's aspect, and committed Willpower comes back. */
export function makePermanent(world: World, actor: Character, working: Working, uuid: string): Completion {
  const spell = fleetingSpells(world, actor).find((each) => each.uuid === uuid) ?? refuse("notRunning");
  const { rows, circle, committed } = spell.system;
  const isTooHigh = rows.some((row) => row.level > working.system.aspect && !isDuration(row));
  const warnings = warnIf(isTooHigh || circle > circleHeld(working), "beyondPermanence");
  return {
    text: localize("actions.complete.permanent", { name: spell.name }),
    // An NPC's levels are a secret.
    warnings: warnings.map((warning) => only(thoseWhoKnow(casterOf(spell)), warning)),
    secret: isSecretSpell(world, spell),
    builtOn: [basis(spell)],
    changes: [
      ...setAll(spell, { permanent: working.uuid, committed: 0, noticed: [] }),
      regainWillpower(world, casterOf(spell), committed, committed),
    ],
  };
}
