// What the rolls that deal damage share.
import { type ActionRequest, automaticRequest, referenceChoice, type World } from "../../../engine";
import { isDemon } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import type { Rolling } from "../rolling/rules";
import { findDamageRow, houseValues, rowOptions } from "../setting/page";
import { orNone, refuse } from "../strings";

/** Our ruling: victories that became damage can't be carried. */
export const STRIKE = { isHostile: true, spendsVictories: true } as const;

/** Text, "Combat": the kind of damage is the GM's to say, so any row can take the place of the usual one. */
export const damageChoice = referenceChoice({ options: ({ world }) => orNone(rowOptions(houseValues(world).damage)) });

export function checkDamageRow(world: World, name: string): void {
  if (name && !findDamageRow(world, name)) refuse("noRow", { name });
}

interface Strike {
  victories: number;
  /** The name of a row, or "" for the first. */
  damage: string;
  locks?: boolean;
  /** The ability whose Power is behind it. */
  ability?: Ability;
}

/** Has the target, if there is one, take the damage. */
export function strikeRequests(
  { world, actor, target }: Rolling<unknown>,
  { ability, locks = false, ...blow }: Strike,
): ActionRequest[] {
  if (!target) return [];
  // A demon's Power is in these numbers, so only whoever must bear them sees them.
  const demon = ability?.demon ?? strongestAbility(world, target, "armor")?.demon;
  const secret = target.hasPlayerOwner && demon !== undefined;
  const choices = { ...blow, power: ability?.power ?? 0, locks, ...(isDemon(actor) && { byDemon: true }) };
  return [automaticRequest("sorcerer.harm", target, choices, { secret })];
}
