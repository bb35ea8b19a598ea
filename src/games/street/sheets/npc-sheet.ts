import { templatePath } from "../../../foundry";
import { tabsOf } from "../../../ui";
import { StreetCharacterSheet } from "./character-sheet";

export class StreetNpcSheet extends StreetCharacterSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = { position: { width: 520, height: "auto" } };
  static override PARTS = { sheet: { template: templatePath("street/npc") } };
  static override TABS = tabsOf("street", ["play", "details"]);
}
