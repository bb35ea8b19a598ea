import { odds } from "../../../dice";
import {
  activeCombatant,
  canAct,
  DEAD,
  isItem,
  type ItemDoc,
  itemsOf,
  logGrowth,
  percent,
  storedList,
} from "../../../engine";
import { saveInTurn, templatePath, updatePaths, viewer, world } from "../../../foundry";
import {
  type CarriedView,
  carriedView,
  type ItemRow,
  itemRow,
  type NumberView,
  numberView,
  pressCarriedButton,
  type PrintView,
  type PublicView,
  type ResourceView,
  resourceView,
  type RichTextView,
  richTextView,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
  tabsOf,
  type ThingRow,
  thingRow,
} from "../../../ui";
import { MALEFICENCE_CARRIER } from "../casting/maleficence";
import { asCharacter, type Character, hasMagic, preparedCount, SENSELESS, type Spell } from "../characters";
import { mayRead } from "../grimoires/grimoires";
import { STARTING } from "../growth/rules";
import { preparation, remarked } from "../preparation";
import { ABILITIES, type Ability } from "../saves/abilities";
import { abilityName, saveScore } from "../saves/saving";
import { localize } from "../strings";
import { type TurnView, turnView } from "../turns/turns";
import { type GrimoireOption, grimoireOptions, spellState, spellTags, weaponTags } from "./options";
import { printViewOf } from "./print";

interface SpellRow extends ItemRow {
  prepared: boolean;
  used: boolean;
  state: string;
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
    const { level, grimoire, maleficence } = actor.system;
    const spells = itemsOf(actor, "streetSpell");
    const prepared = preparedCount(actor);
    const combatant = activeCombatant(world, actor);
    return {
      isBlank: this.isEditable && actor.type === "streetMage" && spells.length === 0 && !grimoire,
      hasMagic: hasMagic(actor),
      level: numberView(actor, "system.level", localize("values.level")),
      abilities: ABILITIES.map((id) => {
        const [ability, chance] = [abilityName(id), percent(odds.save(saveScore(actor, id)))];
        const saveLabel = localize("sheet.saveChance", { ability, chance });
        return { ...numberView(actor, `system.abilities.${id}`, ability), id, odds: chance, saveLabel };
      }),
      hp: resourceView(actor, "system.hp", localize("sheet.hp")),
      mana: resourceView(actor, "system.mana", localize("values.mana.value")),
      statuses: statusesView(actor, [SENSELESS, DEAD], [SENSELESS]),
      turn: combatant && canAct(world, actor) ? turnView(combatant) : undefined,
      descriptor: maleficence.descriptor,
      saves: Object.fromEntries(ABILITIES.map((id) => [id, abilityName(id)])),
      prepared: { text: localize("sheet.preparedCount", { prepared, level }), isOver: prepared > level },
      spells: spells.map(spellRow),
      weapons: itemsOf(actor, "streetWeapon").map((weapon) => thingRow(weapon, weaponTags(weapon))),
      maleficence: carriedView(actor, MALEFICENCE_CARRIER, this.isEditable),
      books: itemsOf(actor, "streetGrimoire").map((item) => itemRow(item)),
      grimoires: await grimoireOptions(grimoire),
      notes: await richTextView(this, "system.notes"),
    };
  }

  protected override printView(): Promise<PrintView> {
    return printViewOf(this.#character);
  }

  /** A mage's first spells are part of who they were. Any after those have been learned. */
  async #noteLearned({ name }: ItemDoc): Promise<void> {
    const mage = this.#character;
    if (mage.type !== "streetMage" || itemsOf(mage, "streetSpell").length <= STARTING.spells) return;
    const line = logGrowth(world, mage, localize("sheet.learned", { name }));
    if (line.kind === "list") await updatePaths(mage, { [line.path]: [...storedList(mage, line.path), line.member] });
  }

  protected override isKnown({ type, uuid }: Item.Implementation): boolean {
    return type === "streetSpell" && mayRead(viewer, uuid ?? "");
  }

  protected override async receiveItem(item: ItemDoc): Promise<ItemDoc | null> {
    const copy = await super.receiveItem(item, item.type === "streetSpell" ? preparation(false) : {});
    if (copy?.type === "streetSpell") await this.#noteLearned(copy);
    if (copy?.type === "streetGrimoire" && !this.#character.system.grimoire) {
      // Books get lost and stolen; the original goes on supplying catastrophes.
      await updatePaths(this.actor, { "system.grimoire": item.actor ? copy.uuid : item.uuid });
    }
    return copy;
  }
}

function spellRow(spell: Spell): SpellRow {
  const { prepared, used } = spell.system;
  return { ...itemRow(spell, spellTags(spell)), prepared, used, state: spellState(spell) };
}
