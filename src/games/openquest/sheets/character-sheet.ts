import { itemsOf } from "../../../core/items";
import { SorceriesActorSheet } from "../../../core/sheets/actor-sheet";
import { richTextView } from "../../../core/sheets/document-sheet";
import { boundFields } from "../../../core/sheets/fields";
import { itemRow } from "../../../core/sheets/item-views";
import { numberView, stepperLabels } from "../../../core/sheets/numbers";
import { tabsOf } from "../../../core/sheets/tabs";
import { DEAD, statusesView } from "../../../core/statuses";
import { templatePath } from "../../../core/templates";
import { modifierText } from "../actions/attack";
import {
  armourOf,
  asCharacter,
  type Character,
  INCAPACITATED,
  MAJOR_WOUND,
  showsMagic,
  type Spell,
  type Talisman,
  UNCONSCIOUS,
} from "../characters";
import { castingView, runningView } from "../clock";
import { Favourite, readList } from "../data/records";
import { CHARACTERISTICS, majorWound } from "../rules/character";
import { SKILL_GROUPS, skillBase, SKILLS } from "../rules/skills";
import { price } from "../rules/spells";
import { say, textField, toggleField, wholeField } from "../words";

/** An open book: the body on the left page, and what they know and carry on the right. */
export class OpenQuestCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 716 },
  };
  static override PARTS = { sheet: { template: templatePath("openquest/character") } };
  static override TABS = tabsOf("openquest", ["deeds", "skills", "gear", "life", "effects"]);

  protected override readonly itemTypes = [
    "openquestSpell",
    "openquestTalisman",
    "openquestWeapon",
    "openquestGear",
  ] as const;

  protected override publicView(): { subtitle: string; text: string } {
    const { concept, looks } = asCharacter(this.actor).system;
    return { subtitle: concept, text: looks };
  }

  protected override async view(): Promise<object> {
    const actor = asCharacter(this.actor);
    const { system } = actor;
    // Even a player who may read the sheet sees none of a secret sorcerer's magic.
    const isOpen = showsMagic(actor);
    const spells = isOpen ? itemsOf(actor, "openquestSpell") : [];
    const isSorcerer = spells.length > 0;
    const skill = (id: string): object => skillView(actor, id);
    const isTrained = (id: string): boolean => system.skill(id) > skillBase(id, system.characteristics);
    const numbers = ["healing", "naturalArmour"].map((name) => wholeField(name));
    const bonus = (pool: string): ReturnType<typeof wholeField> => ({
      ...wholeField(`${pool}Bonus`, { min: -999 }),
      name: `${pool}.bonus`,
    });
    const magic = isSorcerer ? [bonus("mp"), textField("mood"), toggleField("potent")] : [textField("mood")];
    return {
      isSorcerer,
      isBlank: this.isEditable && actor.type === "openquestCharacter" && actor.items.size === 0,
      characteristics: CHARACTERISTICS.map((id) =>
        numberView(actor, `system.characteristics.${id}`, say(`characteristics.${id}`)),
      ),
      hp: poolView(actor, "hp", system.maxHp),
      mp: (isSorcerer || actor.isOwner) && poolView(actor, "mp", system.maxMp),
      derived: Object.entries({
        armour: armourOf(actor),
        modifier: modifierText(actor),
        majorWound: majorWound(system.maxHp),
        healing: system.healingRate,
      }).map(([id, value]) => ({ label: say(`sheet.${id}`), value })),
      resistances: ["dodge", "persistence", "resilience", isSorcerer ? "sorcery" : "perception"].map(skill),
      statuses: statusesView(actor, [MAJOR_WOUND, INCAPACITATED, UNCONSCIOUS, DEAD]),
      casting: castingView(actor),
      running: runningView(actor).map((spell) => ({
        ...spell,
        timed: spell.until !== null,
        armour:
          spell.kind === "protect" && numberView(actor, `system.protect.${String(spell.against)}`, say("sheet.armour")),
      })),
      skillGroups: Object.entries(SKILL_GROUPS).map(([id, group]) => ({
        label: say(`groups.${id}`),
        skills: Object.keys(group)
          .filter((each) => each !== "sorcery" || isSorcerer || actor.isOwner)
          .map(skill),
      })),
      trained: isSorcerer ? [] : SKILLS.filter((id) => id !== "sorcery" && isTrained(id)).map(skill),
      spells: spells.map(spellRow),
      talismans: isOpen ? itemsOf(actor, "openquestTalisman").map(talismanRow) : [],
      weapons: itemsOf(actor, "openquestWeapon").map((weapon) => {
        return itemRow(weapon, [weapon.system.damage, `${system.skill(weapon.system.skill)}%`]);
      }),
      gear: itemsOf(actor, "openquestGear").map((item) => {
        const { armour, worn, quantity } = item.system;
        return itemRow(item, [
          armour > 0 && say(worn ? "tags.worn" : "tags.carried", { armour }),
          quantity !== 1 && `×${quantity}`,
        ]);
      }),
      fields: boundFields(
        actor,
        [{ ...textField("looks"), long: true }, toggleField("deprived"), ...numbers, bonus("hp"), ...magic],
        "system.",
      ),
      notes: isOpen && (await richTextView(this, "system.notes")),
    };
  }
}

/** Its maximum is worked out, so the core's resource, which edits one, won't do. */
function poolView(actor: Character, kind: "hp" | "mp", max: number): object {
  const label = say(`sheet.${kind}`);
  const fill = Math.min(1, actor.system[kind].value / (max || 1));
  return { kind, label, max, fill, value: numberView(actor, `system.${kind}.value`, label), ...stepperLabels(label) };
}

function skillView(actor: Character, id: string): object {
  const name = say(`skills.${id}`);
  const points = numberView(actor, `system.skills.${id}`, say("sheet.points", { name }));
  return { id, name, score: actor.system.skill(id), points };
}

function spellRow(spell: Spell): object {
  const { kind, element, look, favourites } = spell.system;
  const usual = say(`spells.${kind}`);
  return {
    ...itemRow(spell, [usual !== spell.name && usual, kind === "shape" && say(`elements.${element}`)], look),
    favourites: readList(Favourite, favourites).map(({ name, build }) => {
      return { name, cost: say("points", { cost: price(kind, build) }), choices: JSON.stringify(build) };
    }),
  };
}

function talismanRow(talisman: Talisman): object {
  const { kind, charge, known } = talisman.system;
  const isOpen = known || game.user.isGM;
  const held = isOpen ? [say(`spells.${kind}`), say("tags.charge", { value: charge.value, max: charge.max })] : [];
  return { ...itemRow(talisman, [...held, !known && say("tags.unknown")]), isOpen };
}
