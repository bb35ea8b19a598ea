import { formatDice, odds } from "../../../dice";
import {
  activeCombatant,
  canAct,
  carriedBy,
  carriedInUse,
  DEAD,
  isItem,
  type ItemDoc,
  type ItemOf,
  itemsOf,
  listAt,
  percent,
  storedValue,
} from "../../../engine";
import { saveInTurn, templatePath, updatePaths, world } from "../../../foundry";
import {
  type CarriedView,
  carriedView,
  type ItemRow,
  itemRow,
  type NumberView,
  numberView,
  pressCarriedButton,
  type PublicView,
  type ResourceView,
  resourceView,
  type RichTextView,
  richTextView,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
  tabsOf,
} from "../../../ui";
import { MALEFICENCE_CARRIER } from "../casting/maleficence";
import { asCharacter, type Character, preparedCount, SENSELESS, type Spell } from "../characters";
import { weaponDice } from "../harm/rules";
import { isSwappedIn, preparation, remarked } from "../preparation";
import { ABILITIES, type Ability } from "../saves/abilities";
import { abilityName, saveScore } from "../saves/saving";
import { localize } from "../strings";
import { type TurnView, turnView } from "../turns/turns";
import { type GrimoireOption, grimoireOptions, spellTags } from "./options";

interface SpellRow extends ItemRow {
  prepared: boolean;
  used: boolean;
  state: string;
}

interface ThingRow extends ItemRow {
  /** Its switch, if wearing it does anything. */
  wear: { isOn: boolean } | false;
  isUsable: boolean;
}

interface CharacterView {
  isBlank: boolean;
  hasMagic: boolean;
  level: NumberView;
  abilities: (NumberView & { id: Ability; odds: string; saveLabel: string })[];
  hp: ResourceView;
  mana: ResourceView;
  statuses: StatusView[];
  turn: TurnView | undefined;
  descriptor: string;
  saves: Record<string, string>;
  prepared: { text: string; isOver: boolean };
  spells: SpellRow[];
  weapons: ThingRow[];
  gear: ThingRow[];
  maleficence: CarriedView;
  books: ItemRow[];
  grimoires: GrimoireOption[];
  notes: RichTextView;
}

/** A mage's sheet. An NPC has the same scores, on a smaller page. */
export class StreetCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    position: { width: 780, height: 680 },
    actions: {
      async togglePrepared(this: StreetCharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const spell: unknown = this.itemAt(button);
        if (!this.isEditable || !isItem(spell, "streetSpell")) return;
        await saveInTurn(spell, () => ({ system: remarked(spell._source.system) }));
      },
      async toggleWorn(this: StreetCharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const thing = this.itemAt(button);
        if (this.isEditable && thing)
          await saveInTurn(thing, () => ({ "system.worn": !storedValue(thing, "system.worn") }));
      },
      async carried(this: StreetCharacterSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const carrier = { ...MALEFICENCE_CARRIER, name: localize("actions.maleficence.name") };
        if (this.isEditable) await pressCarriedButton(event, button, this.actor, carrier);
      },
    },
  };
  static override PARTS = { sheet: { template: templatePath("street/character") } };
  static override TABS = tabsOf("street", ["action", "gear", "life", "effects"]);

  protected override readonly itemTypes = ["streetSpell", "streetWeapon", "streetGear", "streetGrimoire"] as const;

  get #character(): Character {
    return asCharacter(this.actor);
  }

  protected override publicView(): PublicView {
    const { nickname, looks } = this.#character.system;
    return { subtitle: nickname && localize("sheet.quoted", { nickname }), text: looks };
  }

  protected override async view(): Promise<CharacterView> {
    const actor = this.#character;
    const { level, mana, grimoire, maleficence } = actor.system;
    const spells = itemsOf(actor, "streetSpell");
    const prepared = preparedCount(actor);
    const combatant = activeCombatant(world, actor);
    return {
      isBlank: this.isEditable && actor.type === "streetMage" && spells.length === 0 && !grimoire,
      hasMagic: mana.max > 0 || mana.value > 0 || spells.length > 0,
      level: numberView(actor, "system.level", localize("values.level")),
      abilities: ABILITIES.map((id) => ({
        ...numberView(actor, `system.abilities.${id}`, abilityName(id)),
        id,
        odds: percent(odds.save(saveScore(actor, id))),
        saveLabel: localize("saveOf", { ability: abilityName(id) }),
      })),
      hp: resourceView(actor, "system.hp", localize("sheet.hp")),
      mana: resourceView(actor, "system.mana", localize("values.mana.value")),
      statuses: statusesView(actor, [SENSELESS, DEAD], [SENSELESS]),
      turn: combatant && canAct(world, actor) ? turnView(combatant) : undefined,
      descriptor: maleficence.descriptor,
      saves: Object.fromEntries(ABILITIES.map((id) => [id, abilityName(id)])),
      prepared: { text: localize("sheet.preparedCount", { prepared, level }), isOver: prepared > level },
      spells: spells.map(spellRow),
      weapons: itemsOf(actor, "streetWeapon").map(weaponRow),
      gear: itemsOf(actor, "streetGear").map((item) => thingRow(item, [`×${item.system.quantity}`])),
      maleficence: carriedView(actor, MALEFICENCE_CARRIER, this.isEditable),
      books: itemsOf(actor, "streetGrimoire").map((item) => itemRow(item)),
      grimoires: await grimoireOptions(grimoire),
      notes: await richTextView(this, "system.notes"),
    };
  }

  protected override async receiveItem(item: ItemDoc): Promise<ItemDoc | null> {
    if (item.type === "streetSpell") return super.receiveItem(item, preparation(false));
    const copy = await super.receiveItem(item);
    if (copy?.type === "streetGrimoire" && !this.#character.system.grimoire) {
      // Books get lost and stolen; the original goes on supplying catastrophes.
      await updatePaths(this.actor, { "system.grimoire": item.actor ? copy.uuid : item.uuid });
    }
    return copy;
  }
}

function spellRow(spell: Spell): SpellRow {
  const { prepared, used } = spell.system;
  const mark = isSwappedIn(spell.system) ? "sheet.swappedIn" : "manners.prepared";
  const state = localize(prepared && used ? "sheet.spent" : mark);
  return { ...itemRow(spell, spellTags(spell)), prepared, used, state };
}

function weaponRow(weapon: ItemOf<"streetWeapon">): ThingRow {
  const { dice, improvised, ranged } = weapon.system;
  const tags = [dice || formatDice(weaponDice(improvised)), localize(ranged ? "speeds.quick" : "speeds.full")];
  return thingRow(weapon, tags);
}

function thingRow(thing: ItemOf<"streetWeapon" | "streetGear">, tags: string[]): ThingRow {
  const isWearable = carriedBy(thing).some(({ trigger }) => trigger === "worn") || listAt(thing, "effects").length > 0;
  return {
    ...itemRow(thing, tags),
    wear: isWearable && { isOn: thing.system.worn },
    isUsable: carriedInUse(thing) !== undefined,
  };
}
