import { isItem } from "../../../core/items";
import { isRecord } from "../../../core/json";
import type { Data } from "../../../core/ledger/change";
import { boundFields, type Field } from "../../../core/sheets/fields";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { rewriteList, rowActions, rowsView } from "../../../core/sheets/rows";
import { templatePath } from "../../../core/templates";
import { aspectRows } from "../actions/release";
import { type Character, isCharacter } from "../characters";
import { RESISTERS } from "../data/school";
import { SPELL_STATES } from "../data/spell";
import { HARMS } from "../rules/harm";
import { CONCEPTS } from "../rules/reagents";
import { CIRCLES, EFFECTS } from "../rules/spells";
import { abilityOptions, termsForm } from "../terms";
import { optionsOf, say, selectField, textField, toggleField, wholeField } from "../words";

function fieldsOf(item: unknown, owner?: Character): Field[] {
  const circle = selectField("system.circle", optionsOf("circles", CIRCLES));
  if (isItem(item, "ancientSchool")) {
    const rules = ["system.link", "system.daily", "system.grip"].map((name) => toggleField(name));
    return [circle, selectField("system.resist", optionsOf("resisters", RESISTERS)), ...rules];
  }
  if (isItem(item, "ancientSpell")) {
    const counts = ["successes", "aim", "rolls", "paid", "committed"].map((key) =>
      wholeField(`system.${key}`, { min: Number(key === "aim") }),
    );
    const state = selectField("system.state", optionsOf("states", SPELL_STATES));
    return [state, circle, ...counts, wholeField("system.minutes", { max: 9_999_999 }), ...termsForm(owner, "system.")];
  }
  if (isItem(item, "ancientReagent")) {
    const concepts = CONCEPTS.map((key) => {
      const chooser = item.system.choosers[key];
      return { ...textField(`system.concepts.${key}`), hint: chooser && say(`choosers.${chooser}`), half: false };
    });
    return [wholeField("system.quantity"), toggleField("system.magical"), ...concepts];
  }
  return [
    selectField("system.ability", abilityOptions(owner)),
    selectField("system.kind", optionsOf("harms", HARMS)),
    wholeField("system.damage"),
    toggleField("system.muscle"),
  ];
}

/** The sheet of reagents, weapons and spells, and the base of those with a table of rows. */
export class AncientItemSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("ancient/item") } };
  static override DEFAULT_OPTIONS: Record<string, unknown> = {
    position: { width: 540 },
    actions: {
      ...rowActions,
      /** Continues the table from its last row. */
      async addRow(this: AncientItemSheet): Promise<void> {
        if (!this.isEditable) return;
        await rewriteList(this.document, "rows", (rows) => {
          const tail: unknown = rows.at(-1);
          const last: Data = { level: 0, ...(isRecord(tail) && tail) };
          return [...rows, { ...last, level: Number(last.level) + 1 }];
        });
      },
    },
  };

  protected get owner(): Character | undefined {
    const { actor } = this.document;
    return isCharacter(actor) ? actor : undefined;
  }

  protected override async view(): Promise<object> {
    const item: unknown = this.document;
    return {
      fields: boundFields(this.document, fieldsOf(item, this.owner)),
      rows: isItem(item, "ancientSpell") && aspectRows(item.system.rows),
      table: rowsView(this.document, "rows"),
      effectNames: isItem(item, "ancientSchool") && Object.fromEntries(EFFECTS.map((id) => [id, say(`effects.${id}`)])),
      headings: ["aspect", "level", "text", "effect", "amount"],
      canRollConcepts: this.isEditable && this.owner && isItem(item, "ancientReagent"),
    };
  }
}

export class AncientSchoolSheet extends AncientItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 820, height: 680 } };
}
