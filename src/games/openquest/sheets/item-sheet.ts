import * as v from "valibot";
import { isItem } from "../../../core/items";
import type { Data } from "../../../core/ledger/change";
import { boundFields, type Field } from "../../../core/sheets/fields";
import { FormDialog } from "../../../core/sheets/form-dialog";
import { SorceriesItemSheet } from "../../../core/sheets/item-sheet";
import { rewriteList, rowActions, rowsView } from "../../../core/sheets/rows";
import { templatePath } from "../../../core/templates";
import { buildTags, dialFields } from "../actions/builder";
import type { Spell, Talisman } from "../characters";
import { Build, Favourite, readList } from "../data/records";
import { WEAPON_SKILLS } from "../rules/skills";
import { ELEMENTS, price, SPELLS } from "../rules/spells";
import { deny, optionsOf, say, selectField, textField, toggleField, wholeField } from "../words";

/** The sheet of all four kinds of item, which differ only in their fields. */
export class OpenQuestItemSheet extends SorceriesItemSheet {
  static override PARTS = { sheet: { template: templatePath("openquest/item") } };
  static override DEFAULT_OPTIONS = {
    actions: {
      ...rowActions,
      async addFavourite(this: OpenQuestItemSheet): Promise<void> {
        const item: unknown = this.document;
        if (this.isEditable && isItem(item, "openquestSpell")) await askFavourite(item);
      },
    },
  };

  protected override async view(): Promise<object> {
    const item: unknown = this.document;
    const isHidden = isItem(item, "openquestTalisman") && !item.system.known && !game.user.isGM;
    const favourites =
      isItem(item, "openquestSpell") &&
      rowsView(item, "favourites").flatMap((row) =>
        readList(Favourite, [row]).map(({ name, build }) => {
          return { name, rowKey: row.rowKey, tags: buildTags([item.system.kind], build) };
        }),
      );
    return {
      isHidden,
      isSpell: favourites !== false,
      favourites,
      fields: isHidden ? [] : boundFields(this.document, fieldsOf(item), "system."),
    };
  }
}

/** Builds a favourite without casting it. It replaces any of the same name. */
async function askFavourite(spell: Spell): Promise<void> {
  const { kind } = spell.system;
  const read = (values: Data): Favourite => {
    const build = v.parse(Build, values);
    const name = String(values.name).trim() || deny("unnamed");
    return { name, build };
  };
  const answer = await FormDialog.ask({
    title: say("fields.favourite"),
    confirm: say("sheet.save"),
    theme: "openquest",
    values: { name: spell.name, ...v.parse(Build, {}) },
    fields: () => [textField("name"), ...dialFields([kind]), wholeField("extra", { min: -99, max: 99 })],
    forecast(values) {
      const { build } = read(values);
      return { tags: [say("points", { cost: price(kind, build) }), ...buildTags([kind], build)] };
    },
  });
  if (!answer) return;
  const made = read(answer);
  await rewriteList(spell, "favourites", (rows) => [
    ...readList(Favourite, rows).filter(({ name }) => name !== made.name),
    made,
  ]);
}

function kindFields({ system }: Spell | Talisman): Field[] {
  const element = system.kind === "shape" ? [selectField("element", optionsOf("elements", ELEMENTS))] : [];
  return [selectField("kind", optionsOf("spells", SPELLS)), ...element].map((field) => ({ ...field, half: true }));
}

function fieldsOf(item: unknown): Field[] {
  if (isItem(item, "openquestSpell")) return [...kindFields(item), { ...textField("look"), long: true }];
  if (isItem(item, "openquestWeapon")) {
    return [
      { ...textField("damage"), dice: true, half: true },
      selectField("skill", optionsOf("skills", WEAPON_SKILLS), { half: true }),
    ];
  }
  if (!isItem(item, "openquestTalisman")) return [wholeField("quantity"), wholeField("armour"), toggleField("worn")];
  return [
    ...kindFields(item),
    ...dialFields([item.system.kind]).map((field) => ({ ...field, name: `build.${field.name}` })),
    { ...wholeField("charge"), name: "charge.value" },
    { ...wholeField("capacity"), name: "charge.max" },
    wholeField("recharge"),
    ...(game.user.isGM ? ["powerful", "known"].map((name) => toggleField(name, { half: true })) : []),
  ];
}
