import { formatDice } from "../../../dice";
import { isItem } from "../../../engine";
import { templatePath, viewer, world } from "../../../foundry";
import { type ResourceView, resourceView, SorceriesItemSheet } from "../../../ui";
import { mayRead } from "../grimoires/grimoires";
import { IMPACT_EFFECTS, IMPACT_SAVES } from "../harm/impact";
import { weaponDice } from "../harm/rules";
import { abilityName } from "../saves/saving";
import { currentPlace, turfOf } from "../seizing/places";
import { goTo, refill } from "../setup/places";
import { localize } from "../strings";
import { type GrimoireOption, grimoireOptions } from "./options";

interface SpellView {
  isKnown: boolean;
  grimoires: GrimoireOption[];
  kinds: Record<string, string>;
  saves: Record<string, string>;
}

export class StreetSpellSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/spell") } };

  override get isVisible(): boolean {
    return super.isVisible || mayRead(viewer, this.document.uuid);
  }

  protected override async view(): Promise<Partial<SpellView>> {
    const spell: unknown = this.document;
    if (!isItem(spell, "streetSpell")) return {};
    return {
      isKnown: spell.actor !== null,
      grimoires: await grimoireOptions(spell.system.grimoire),
      kinds: Object.fromEntries(IMPACT_EFFECTS.map((id) => [id, localize(`sheet.effects.${id}`)])),
      saves: Object.fromEntries(
        IMPACT_SAVES.map((id) => [id, id === "none" ? localize("sheet.noSave") : abilityName(id)]),
      ),
    };
  }
}

export class StreetWeaponSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/weapon") } };

  protected override async view(): Promise<{ usualDice?: string }> {
    const weapon: unknown = this.document;
    return isItem(weapon, "streetWeapon") ? { usualDice: formatDice(weaponDice(weapon.system.improvised)) } : {};
  }
}

export class StreetPlaceSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/place") } };
  static override DEFAULT_OPTIONS = {
    actions: {
      async makeCurrent(this: StreetPlaceSheet): Promise<void> {
        const place: unknown = this.document;
        if (game.user.isGM && isItem(place, "streetPlace")) await goTo(place);
      },
      async refill(this: StreetPlaceSheet): Promise<void> {
        const place: unknown = this.document;
        if (game.user.isGM && this.isEditable && isItem(place, "streetPlace")) await refill(place);
      },
    },
  };

  /** Whose turf it is goes by what the GM has revealed, and its pool is never shown to a player. */
  protected override get showsOnlyPublic(): boolean {
    return false;
  }

  protected override async view(): Promise<{ pool?: ResourceView; isCurrent?: boolean; turf?: string }> {
    const place: unknown = this.document;
    if (!isItem(place, "streetPlace")) return {};
    const turf = turfOf(viewer, place);
    if (!game.user.isGM) return { turf };
    return {
      turf,
      pool: resourceView(place, "system.pool", localize("values.pool.value")),
      isCurrent: currentPlace(world)?.uuid === this.document.uuid,
    };
  }
}
