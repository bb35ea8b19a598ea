// What a GM decides for the whole world: the die, the supplements, and the page with the house values.
import { isDuplicate, oldestFirst } from "../../core/originals";
import { worldSetting } from "../../core/settings";
import { openSheet } from "../../core/sheets/open";
import { HOUSE } from "./data/items";
import type { Supplement } from "./rules/moves";
import { say } from "./words";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.sorcererDieSize": number;
    "sorceries.sorcererSword": boolean;
    "sorceries.sorcererSoul": boolean;
  }
}

const DIE_SIZES = [4, 6, 8, 10, 12, 20];

export function registerSettings(onChange: () => void): void {
  // Foundry takes choices for a number, though its types allow them only for text.
  const sizes: object = { choices: Object.fromEntries(DIE_SIZES.map((sides) => [sides, `d${sides}`])) };
  game.settings.register("sorceries", "sorcererDieSize", {
    ...worldSetting("sorcerer.settings.die"),
    onChange,
    type: Number,
    default: 10,
    ...sizes,
  });
  game.settings.register("sorceries", "sorcererSword", {
    ...worldSetting("sorcerer.settings.sword"),
    onChange,
    type: Boolean,
    default: false,
  });
  game.settings.register("sorceries", "sorcererSoul", {
    ...worldSetting("sorcerer.settings.soul"),
    onChange,
    type: Boolean,
    default: false,
  });
}

export function dieSize(): number {
  return game.settings.get("sorceries", "sorcererDieSize");
}

/** Whether a supplement is in play. The core rules always are. */
export function playing(supplement?: Supplement): boolean {
  return !supplement || game.settings.get("sorceries", supplement === "sword" ? "sorcererSword" : "sorcererSoul");
}

/** The world's Setting item. One that the GM made comes before one from a compendium, whatever their order. */
export function settingPage(): Item.OfType<"sorcererSetting"> | undefined {
  const pages = oldestFirst("sorcererSetting");
  return pages.find((page) => !page._stats.compendiumSource && !isDuplicate(page)) ?? pages[0];
}

export function house(): typeof HOUSE {
  return settingPage()?.system ?? HOUSE;
}

export async function openSettingPage(): Promise<void> {
  await openSheet(
    settingPage() ?? (await Item.implementation.create({ name: say("page.name"), type: "sorcererSetting" })),
  );
}
