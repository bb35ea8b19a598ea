// What a GM chooses for the whole world in Foundry's settings window.
import type { Setting, World } from "../../../engine";
import { refuse } from "../strings";

export const DIE_SIZE: Setting<number> = {
  key: "sorcererDieSize",
  default: 10,
  strings: "sorcerer.settings.die",
  choices: Object.fromEntries([4, 6, 8, 10, 12, 20].map((sides) => [sides, `d${sides}`])),
};

export type Supplement = "sword" | "soul";

export const SUPPLEMENTS: Record<Supplement, Setting<boolean>> = {
  sword: { key: "sorcererSword", default: false, strings: "sorcerer.settings.sword" },
  soul: { key: "sorcererSoul", default: false, strings: "sorcerer.settings.soul" },
};

export function isInPlay(world: World, supplement: Supplement): boolean {
  return world.setting(SUPPLEMENTS[supplement]);
}

export function checkInPlay(world: World, supplement: Supplement): void {
  if (!isInPlay(world, supplement)) refuse(`${supplement}Off`);
}
