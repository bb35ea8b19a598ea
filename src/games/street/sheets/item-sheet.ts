import { isItem } from "../../../core/items";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { numberView, resourceView } from "../../../core/sheets/numbers";
import { templatePath } from "../../../core/templates";
import { formatDice } from "../../../dice/formula";
import { abilityName } from "../actions/rolling";
import { SPELL_EFFECTS, SPELL_SAVES } from "../data/spell";
import { mayRead } from "../grimoires";
import { currentPlace } from "../places";
import { weaponDice } from "../rules/harm";
import { say } from "../words";
import { grimoireOptions } from "./options";
import { goTo, refillInTurn } from "./place-buttons";

export class StreetSpellSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/spell") } };

  override get isVisible(): boolean {
    return super.isVisible || mayRead(this.document.uuid);
  }

  protected override async view(): Promise<object> {
    const spell: unknown = this.document;
    if (!isItem(spell, "streetSpell")) return {};
    return {
      isKnown: spell.parent !== null,
      grimoires: await grimoireOptions(spell.system.grimoire),
      kinds: Object.fromEntries(SPELL_EFFECTS.map((id) => [id, say(`sheet.effects.${id}`)])),
      saves: Object.fromEntries(SPELL_SAVES.map((id) => [id, id === "none" ? say("sheet.noSave") : abilityName(id)])),
    };
  }
}

export class StreetWeaponSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/weapon") } };

  protected override async view(): Promise<object> {
    const weapon: unknown = this.document;
    return isItem(weapon, "streetWeapon") ? { usualDice: formatDice(weaponDice(weapon.system.improvised)) } : {};
  }
}

export class StreetGearSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("street/gear") } };

  protected override async view(): Promise<object> {
    return { quantity: numberView(this.document, "system.quantity", say("values.quantity")) };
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
        if (game.user.isGM && this.isEditable && isItem(place, "streetPlace")) await refillInTurn(place);
      },
    },
  };

  protected override async view(): Promise<object> {
    if (!game.user.isGM) return {};
    return {
      pool: resourceView(this.document, "system.pool", say("values.pool.value")),
      isCurrent: currentPlace()?.uuid === this.document.uuid,
    };
  }
}
