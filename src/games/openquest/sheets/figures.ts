// The figures that a sheet works out, with and without conditions and effects.
import { signed, storedNumber } from "../../../engine";
import {
  byCharacteristic,
  type Characteristics,
  damageModifier,
  formatModifier,
  hitPoints,
  majorWound,
  usualHealingRate,
} from "../characteristics";
import type { Character } from "../characters";
import { armourOf } from "../harm/armour";

export type Figures = Record<"hp" | "mp" | "armour" | "majorWound" | "healing", number> & { modifier: string };

export function realFigures(actor: Character): Figures {
  const { maxHp: hp, maxMp: mp, characteristics, healingRate: healing, modifiers } = actor.system;
  const dice = formatModifier(damageModifier(characteristics));
  const modifier =
    [dice !== "0" && dice, modifiers.damage && signed(modifiers.damage)].filter(Boolean).join(" ") || "0";
  return { hp, mp, armour: armourOf(actor), modifier, majorWound: majorWound(hp), healing };
}

function storedCharacteristics(actor: Character): Characteristics {
  return byCharacteristic((id) => storedNumber(actor, `system.characteristics.${id}`));
}

export function baseFigures(actor: Character): Figures {
  const scores = storedCharacteristics(actor);
  const hp = Math.max(1, hitPoints(scores) + storedNumber(actor, "system.hp.bonus"));
  return {
    hp,
    mp: Math.max(0, scores.pow + storedNumber(actor, "system.mp.bonus")),
    armour: armourOf(actor, { naturalArmour: storedNumber(actor, "system.naturalArmour"), modifiers: { armour: 0 } }),
    modifier: formatModifier(damageModifier(scores)),
    majorWound: majorWound(hp),
    healing: storedNumber(actor, "system.healing") || usualHealingRate(scores),
  };
}

/** The `base` of the `openquest/base` partial. It is text, since a template takes 0 for nothing. */
export function baseIfChanged(real: number | string, base: number | string): string {
  return real === base ? "" : String(base);
}
