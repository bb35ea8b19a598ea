// Who is asked to resist a spell, and on what terms.
import { type ActionRequest, CarriedCondition, PendingCondition, request, staking } from "../../../engine";
import { type Character, ratingOf, type Spell } from "../characters";
import { type AspectRow, type Effect, hasEffect } from "../spells/aspects";
import { carriedBySpell } from "../spells/carried";
import { castsInSecret } from "../spells/spells";
import { isWeakWilled } from "./rules";

/** The effects that each target has a row for. */
const BITING: Effect[] = ["damage", "heal", "decay"];

/** As much of a released spell as its targets need. The spell itself may be over by the time that they answer. */
export interface SpellInEffect extends Pick<Spell["system"], "ability" | "successes" | "daily" | "resist"> {
  uuid: string;
  name: string;
  rows: readonly AspectRow[];
  /** It stays on its caster's sheet for as long as it runs. */
  isLasting: boolean;
  carried?: CarriedCondition[] | undefined;
}

export function inEffect(spell: Spell): SpellInEffect {
  const { ability, successes, daily, resist, rows } = spell.system;
  const { uuid, name } = spell;
  return { uuid, name, ability, successes, daily, resist, rows, isLasting: true, carried: carriedBySpell(spell) };
}

/** Each school's text says who may resist it. Anyone may try to cross a warding circle. */
export function mayResist({ rows, resist }: SpellInEffect, target: Character): boolean {
  if (hasEffect(rows, "circle") || resist === "anyone") return true;
  return resist === "magical" && target.system.nature !== "mundane";
}

/** Text, "Alteration" and the other schools: at difficulty 5 + the caster's Ability, until the caster's successes are beaten. */
export function resistanceRequest(
  caster: Character,
  spell: SpellInEffect,
  target: Character,
  atStake: readonly PendingCondition[] = [],
): ActionRequest {
  const terms = {
    spell: spell.uuid,
    name: spell.name,
    way: hasEffect(spell.rows, "circle") ? "circle" : "will",
    goal: spell.successes + 1,
    strength: spell.successes,
    difficulty: 5 + ratingOf(caster, spell.ability),
    known: !castsInSecret(caster),
    lasting: spell.isLasting,
    bites: spell.carried !== undefined || BITING.some((effect) => hasEffect(spell.rows, effect)),
    once: spell.daily && isWeakWilled(target.system.willpower.max),
    ...staking(atStake),
  };
  return request("ancient.resist", target, terms, { secret: resistsInSecret(spell, target) });
}

/** That an NPC may resist at all would show it to be magical. */
export function resistsInSecret({ resist }: SpellInEffect, target: Character): boolean {
  return resist === "magical" && !target.hasPlayerOwner;
}
