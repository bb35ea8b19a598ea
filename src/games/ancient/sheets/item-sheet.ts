import { type Data, type Field, isItem, isRecord, itemsOf, QUANTITY, type Row } from "../../../engine";
import { templatePath } from "../../../foundry";
import {
  boundFields,
  type FieldView,
  type NumberView,
  numberView,
  rewriteList,
  rowActions,
  rowsView,
  SorceriesItemSheet,
} from "../../../ui";
import { hasIntent } from "../casting/intent";
import { abilityOptions, type Character, isCharacter, type Spell, type Trait } from "../characters";
import { HARMS } from "../health";
import type { Reagent } from "../reagents/payment";
import { CONCEPTS } from "../reagents/rules";
import { boughtRows, EFFECTS } from "../spells/aspects";
import { CIRCLES, RESISTERS, SPELL_STATES } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { localize, localizeShared, optionsOf } from "../strings";
import { TRAIT_KINDS } from "../traits/rules";
import { selectField, termsForm, textField, toggleField, wholeField } from "./fields";

/** The context for the `ancient/table` partial. */
export interface TableView {
  table: ReturnType<typeof rowsView>;
  headings: string[];
}

/** What the sheets of this game's items share. */
export abstract class AncientItemSheetBase extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("ancient/item") } };
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    position: { width: 540 },
    actions: {
      ...rowActions,
      /** Continues the table from its last row. */
      async addRow(this: AncientItemSheetBase): Promise<void> {
        if (!this.isEditable) return;
        await rewriteList(this.document, "rows", (rows) => {
          const tail: unknown = rows.at(-1);
          const last: Data = isRecord(tail) ? tail : {};
          return [...rows, { ...last, level: Number(last.level ?? 0) + 1 }];
        });
      },
    },
  };

  protected get owner(): Character | undefined {
    const actor: unknown = this.document.actor;
    return isCharacter(actor) ? actor : undefined;
  }
}

interface ItemView {
  fields: FieldView[];
  /** What a spell has bought. */
  rows?: Row[];
  quantity?: NumberView;
  canRollConcepts?: boolean;
}

/** The sheet of spells, reagents, weapons, wonders and traits. */
export class AncientItemSheet extends AncientItemSheetBase {
  protected override async view(): Promise<ItemView> {
    const { owner } = this;
    const item: unknown = this.document;
    if (isItem(item, "ancientSpell")) {
      return {
        fields: boundFields(item, spellFields(owner, item), "system."),
        rows: boughtRows(item.system.rows.length > 0 ? item.system.rows : item.system.intent.rows),
      };
    }
    if (isItem(item, "ancientReagent")) {
      const quantity = numberView(item, QUANTITY, localizeShared("things.quantity"));
      return { quantity, fields: reagentFields(item), canRollConcepts: this.isEditable && owner !== undefined };
    }
    if (isItem(item, "ancientTrait")) return { fields: boundFields(item, traitFields(item), "system.") };
    const fields = isItem(item, "ancientWonder") ? wonderFields() : weaponFields(owner);
    return { fields: boundFields(this.document, [...fields, toggleField("innate")], "system.") };
  }
}

interface SchoolView extends TableView {
  fields: FieldView[];
  effectNames: Record<string, string>;
}

export class AncientSchoolSheet extends AncientItemSheetBase {
  static override DEFAULT_OPTIONS = { position: { width: 820, height: 680 } };

  protected override async view(): Promise<SchoolView> {
    const fields = [
      selectField("circle", optionsOf("circles", CIRCLES)),
      selectField("resist", optionsOf("resisters", RESISTERS)),
      toggleField("link", { hint: localize("sheet.needsLink") }),
      toggleField("daily"),
      toggleField("grip"),
    ];
    return {
      fields: boundFields(this.document, fields, "system."),
      table: rowsView(this.document, "rows"),
      headings: ["aspect", "level", "text", "effect", "amount"],
      effectNames: Object.fromEntries(EFFECTS.map((id) => [id, localize(`effects.${id}`)])),
    };
  }
}

function spellFields(owner: Character | undefined, spell: Spell): Field[] {
  const schools = owner ? itemsOf(owner, "ancientSchool").map(({ id, name }) => ({ value: id, label: name })) : [];
  const gone = { value: spell.system.school, label: localize("sheet.schoolGone") };
  return [
    ...(schoolOf(spell) ? [] : [selectField("school", [gone, ...schools], { half: false })]),
    selectField("state", optionsOf("states", SPELL_STATES)),
    selectField("circle", optionsOf("circles", CIRCLES)),
    wholeField("successes"),
    ...(hasIntent(spell) ? [] : [wholeField("aim", { min: 1 })]),
    wholeField("rolls"),
    wholeField("paid"),
    wholeField("committed"),
    wholeField("minutes", { max: 9_999_999 }),
    ...termsForm(owner),
  ];
}

function reagentFields(reagent: Reagent): FieldView[] {
  const conceptFields = CONCEPTS.map((concept) => {
    const chooser = reagent.system.choosers[concept];
    return textField(concept, { hint: chooser && localize(`choosers.${chooser}`), half: false });
  });
  return [
    ...boundFields(reagent, [toggleField("magical")], "system."),
    ...boundFields(reagent, conceptFields, "system.concepts."),
  ];
}

function traitFields({ system }: Trait): Field[] {
  return [
    selectField("kind", optionsOf("traitKinds", TRAIT_KINDS), { label: localize("fields.traitKind") }),
    wholeField("rating"),
    wholeField("motes", { hint: localize("sheet.eachUse") }),
    wholeField("willpower", { hint: localize("sheet.eachUse") }),
    ...(system.kind === "charm" ? [toggleField("favoured")] : []),
  ];
}

function wonderFields(): Field[] {
  return [wholeField("rating", { min: 1 }), toggleField("manse"), toggleField("broken")];
}

function weaponFields(owner: Character | undefined): Field[] {
  return [
    selectField("ability", abilityOptions(owner)),
    selectField("kind", optionsOf("harms", HARMS)),
    wholeField("damage"),
    toggleField("muscle"),
  ];
}
