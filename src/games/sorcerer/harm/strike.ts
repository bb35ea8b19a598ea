// What the rolls that deal damage share.
import { automaticRequest, referenceChoice, type World } from "../../../engine";
import { isDemon } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import type { PoolPart } from "../pools/side";
import type { Rolling, Stakes } from "../rolling/rules";
import { findDamageRow, fistsRow, houseValues, rowOptions } from "../setting/page";
import { orNone, refuse } from "../strings";
import { meetsArmor, penaltiesOf } from "./rules";

/** Our ruling: victories that became damage can't be carried. */
export const STRIKE = { isHostile: true, spendsVictories: true } as const;

/** Text, "Combat": the kind of damage is the GM's to say, so any row can take the place of the usual one. */
export const damageChoice = referenceChoice({ options: ({ world }) => orNone(rowOptions(houseValues(world).damage)) });

export function checkDamageRow(world: World, name: string): void {
  if (name && !findDamageRow(world, name)) refuse("noRow", { name });
}

/** A part that puts a blow's pool behind the screen, if its victories and its victim's total would measure a demon's Armor. */
export function armorVeil({ world, target }: Rolling<unknown>, damage: string): PoolPart[] {
  if (!target?.hasPlayerOwner) return [];
  const isSoftened = meetsArmor(findDamageRow(world, damage) ?? fistsRow(world), target.system.armour);
  return isSoftened && strongestAbility(world, target, "armor")?.demon
    ? [{ label: "armor", dice: 0, isSecret: true }]
    : [];
}

interface Strike {
  victories: number;
  /** The name of a row, or "" for the first. */
  damage: string;
  locks?: boolean;
  /** The ability whose Power is behind it. */
  ability?: Ability;
}

/** Has the target take the damage. With none, our ruling is that both penalties together are the harm to another game. */
export function strikeStakes(
  { world, actor, target }: Rolling<unknown>,
  { ability, locks = false, ...blow }: Strike,
): Stakes {
  const power = ability?.power ?? 0;
  if (!target) {
    const row = findDamageRow(world, blow.damage) ?? fistsRow(world);
    const { next, lasting } = penaltiesOf({ ...blow, row, power, locks }, "none", 0, row);
    return { harm: next + lasting };
  }
  // A demon's Power is in these numbers, so only whoever must bear them sees them.
  const demon = ability?.demon ?? strongestAbility(world, target, "armor")?.demon;
  const secret = target.hasPlayerOwner && demon !== undefined;
  const choices = { ...blow, power, locks, ...(isDemon(actor) && { byDemon: true }) };
  return { requests: [automaticRequest("sorcerer.harm", target, choices, { secret })] };
}
