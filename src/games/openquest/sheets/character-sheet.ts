import { DEAD, type Field, isItem, type ItemDoc, itemsOf, MAX_WHOLE, ownersOf } from "../../../engine";
import { isVisible, templatePath } from "../../../foundry";
import {
  boundFields,
  numberView,
  type PrintView,
  type PublicView,
  richTextView,
  SorceriesActorSheet,
  statusesView,
  stepperLabels,
  tabsOf,
} from "../../../ui";
import { CHARACTERISTICS } from "../characteristics";
import { asCharacter, type Character, INCAPACITATED, magicVisibleTo, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { SKILL_GROUPS } from "../skills/skills";
import { localize } from "../strings";
import { textField, toggleField, wholeField } from "./fields";
import { baseFigures, baseIfChanged, realFigures } from "./figures";
import { gearTags, spellRow, talismanRow, weaponRow } from "./item-rows";
import { printSections } from "./print";
import { namedKindLabels, namedSkillViews, type SkillView, skillView, trainedSkills } from "./skill-views";
import { castingView, protectViews } from "./timers";
import type { CharacterView, PoolView } from "./view";

/** An open book: the body on the left page, and what they know and carry on the right. */
export class OpenQuestCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 820 },
  };
  static override PARTS = { sheet: { template: templatePath("openquest/character") } };
  static override TABS = tabsOf("openquest", ["deeds", "skills", "gear", "life", "effects"]);

  protected override readonly itemTypes = [
    "openquestSpell",
    "openquestTalisman",
    "openquestWeapon",
    "openquestGear",
  ] as const;

  protected override publicView(): PublicView {
    const { concept, looks } = asCharacter(this.actor).system;
    return { subtitle: concept, text: looks };
  }

  protected override gearTags(gear: ItemDoc): string[] {
    const item: unknown = gear;
    return isItem(item, "openquestGear") ? gearTags(item) : [];
  }

  protected override async printView(): Promise<PrintView> {
    const [actor, view] = [asCharacter(this.actor), await this.view()];
    return {
      subtitle: actor.system.concept,
      sections: printSections(actor, view),
      hidesGrowth: !view.showsMind,
      hidesNotes: !view.notes,
    };
  }

  protected override async view(): Promise<CharacterView> {
    const actor = asCharacter(this.actor);
    // Even a player who may read the sheet sees none of a secret sorcerer's magic.
    const showsMagic = isVisible(magicVisibleTo(actor));
    const spells = showsMagic ? itemsOf(actor, "openquestSpell") : [];
    const showsSpells = spells.length > 0;
    const showsSorcery = showsSpells || isVisible(ownersOf(actor));
    const skillViews = (ids: string[]): SkillView[] =>
      ids.filter((id) => id !== "sorcery" || showsSorcery).map((id) => skillView(actor, id));

    return {
      isSorcerer: showsSpells,
      showsMind: isVisible(ownersOf(actor)),
      isBlank: this.isEditable && actor.type === "openquestCharacter" && actor.items.size === 0,
      characteristics: CHARACTERISTICS.map((id) =>
        numberView(actor, `system.characteristics.${id}`, localize(`characteristics.${id}`)),
      ),
      hp: poolView(actor, "hp"),
      mp: showsSorcery && poolView(actor, "mp"),
      derived: derivedFigures(actor),
      resistances: skillViews(["dodge", "persistence", "resilience", showsSpells ? "sorcery" : "perception"]),
      statuses: statusesView(actor, [MAJOR_WOUND, INCAPACITATED, UNCONSCIOUS, DEAD]),
      casting: castingView(actor),
      protects: protectViews(actor),
      skillGroups: Object.entries(SKILL_GROUPS).map(([id, group]) => {
        return { label: localize(`groups.${id}`), skills: skillViews(Object.keys(group)) };
      }),
      named: namedSkillViews(actor),
      namedKinds: namedKindLabels(),
      trained: showsSpells ? [] : skillViews(trainedSkills(actor)),
      spells: spells.map(spellRow),
      talismans: showsMagic ? itemsOf(actor, "openquestTalisman").map(talismanRow) : [],
      weapons: itemsOf(actor, "openquestWeapon").map((weapon) => weaponRow(actor, weapon)),
      fields: boundFields(actor, lifeFields(showsSpells), "system."),
      notes: showsMagic && (await richTextView(this, "system.notes")),
    };
  }
}

function poolView(actor: Character, kind: PoolView["kind"]): PoolView {
  const max = realFigures(actor)[kind];
  const base = baseIfChanged(max, baseFigures(actor)[kind]);
  const label = localize(`sheet.${kind}`);
  const fill = Math.min(1, actor.system[kind].value / (max || 1));
  return {
    kind,
    label,
    max,
    base,
    fill,
    value: numberView(actor, `system.${kind}.value`, label),
    ...stepperLabels(label),
  };
}

function derivedFigures(actor: Character): CharacterView["derived"] {
  const [real, base] = [realFigures(actor), baseFigures(actor)];
  return (["armour", "modifier", "majorWound", "healing"] as const).map((id) => {
    return { label: localize(`sheet.${id}`), value: real[id], base: baseIfChanged(real[id], base[id]) };
  });
}

function lifeFields(showsSpells: boolean): Field[] {
  const bonusField = (pool: PoolView["kind"]): Field => ({
    ...wholeField(`${pool}Bonus`, { min: -MAX_WHOLE }),
    name: `${pool}.bonus`,
  });
  const common = [
    textField("looks", { long: true }),
    toggleField("deprived"),
    wholeField("healing"),
    wholeField("naturalArmour"),
    bonusField("hp"),
  ];
  if (!showsSpells) return [...common, textField("mood")];
  return [...common, bonusField("mp"), textField("mood"), toggleField("potent")];
}
