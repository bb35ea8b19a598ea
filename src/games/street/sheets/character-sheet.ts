import { fighting } from "../../../core/fights";
import { isItem, itemsOf } from "../../../core/items";
import { SorceriesActorSheet } from "../../../core/sheets/actor-sheet";
import { richTextView } from "../../../core/sheets/document-sheet";
import { itemRow } from "../../../core/sheets/item-views";
import { numberView, resourceView } from "../../../core/sheets/numbers";
import { toggleInTurn } from "../../../core/sheets/save-queue";
import { tabsOf } from "../../../core/sheets/tabs";
import { DEAD, statusesView } from "../../../core/statuses";
import { templatePath } from "../../../core/templates";
import { percent } from "../../../core/text";
import { formatDice } from "../../../dice/formula";
import * as odds from "../../../dice/odds";
import { abilityName } from "../actions/rolling";
import { asCharacter, type Character, preparedCount, SENSELESS, type Spell } from "../characters";
import { ABILITIES } from "../rules/abilities";
import { weaponDice } from "../rules/harm";
import { turnView } from "../turns";
import { say } from "../words";
import { grimoireOptions, spellTags } from "./options";

/** The sheet of mages and NPCs, who have the same scores. */
export class StreetCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 780, height: 680 },
    actions: {
      async togglePrepared(this: StreetCharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const spell: unknown = this.itemAt(button);
        if (!this.isEditable || !isItem(spell, "streetSpell")) return;
        // `used` stays, so that ticking a spell again is no way to skip downtime.
        await toggleInTurn(spell, "system.prepared");
      },
    },
  };
  static override PARTS = { sheet: { template: templatePath("street/character") } };
  static override TABS = tabsOf("street", ["action", "gear", "life", "effects"]);

  protected override readonly itemTypes = ["streetSpell", "streetWeapon", "streetGear", "streetGrimoire"] as const;

  get #character(): Character {
    return asCharacter(this.actor);
  }

  protected override publicView(): { subtitle: string; text: string } {
    const { nickname, looks } = this.#character.system;
    return { subtitle: nickname && say("sheet.quoted", { nickname }), text: looks };
  }

  protected override async view(): Promise<object> {
    const actor = this.#character;
    const { abilities, level, grimoire, maleficence } = actor.system;
    const spells = itemsOf(actor, "streetSpell");
    const prepared = preparedCount(actor);
    const combatant = fighting(actor);
    return {
      isBlank: this.isEditable && actor.type === "streetMage" && spells.length === 0 && !grimoire,
      level: numberView(actor, "system.level", say("values.level")),
      abilities: ABILITIES.map((id) => ({
        ...numberView(actor, `system.abilities.${id}`, abilityName(id)),
        id,
        odds: percent(odds.save(abilities[id])),
        saveLabel: say("saveOf", { ability: abilityName(id) }),
      })),
      hp: resourceView(actor, "system.hp", say("sheet.hp")),
      mana: resourceView(actor, "system.mana", say("values.mana.value")),
      statuses: statusesView(actor, [SENSELESS, DEAD], [SENSELESS]),
      turn: combatant && turnView(combatant),
      descriptor: maleficence.descriptor,
      saves: Object.fromEntries(ABILITIES.map((id) => [id, abilityName(id)])),
      prepared: { text: say("sheet.preparedCount", { prepared, level }), isOver: prepared > level },
      spells: spells.map(spellRow),
      weapons: itemsOf(actor, "streetWeapon").map(weaponRow),
      gear: itemsOf(actor, "streetGear").map((item) => itemRow(item, [`×${item.system.quantity}`])),
      books: itemsOf(actor, "streetGrimoire").map((item) => itemRow(item)),
      grimoires: await grimoireOptions(grimoire),
      notes: await richTextView(this, "system.notes"),
    };
  }

  protected override async receiveItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    if (item.type === "streetSpell") return super.receiveItem(item, { prepared: false, used: false });
    const copy = await super.receiveItem(item);
    if (copy?.type === "streetGrimoire" && !this.#character.system.grimoire) {
      // Books get lost and stolen; the original goes on supplying catastrophes.
      await this.#character.update({ system: { grimoire: item.parent ? copy.uuid : item.uuid } });
    }
    return copy;
  }
}

function spellRow(spell: Spell): object {
  const { prepared, used } = spell.system;
  const state = say(prepared && used ? "sheet.spent" : "manners.prepared");
  return { ...itemRow(spell, spellTags(spell)), prepared, used, state };
}

function weaponRow(weapon: Item.OfType<"streetWeapon">): object {
  const { dice, improvised, ranged } = weapon.system;
  const tags = [dice || formatDice(weaponDice(improvised)), say(ranged ? "speeds.quick" : "speeds.full")];
  return itemRow(weapon, tags);
}
