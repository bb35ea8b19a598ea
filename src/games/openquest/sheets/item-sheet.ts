import { type Data, type Field, isItem, readList } from "../../../engine";
import { isVisible, templatePath } from "../../../foundry";
import {
  boundFields,
  type FieldView,
  FormDialog,
  rewriteList,
  rowActions,
  rowsView,
  SorceriesItemSheet,
} from "../../../ui";
import { isTalisman } from "../casting/sources";
import { contentsVisibleTo, type Spell, type Talisman } from "../characters";
import { WEAPON_SKILLS } from "../skills/skills";
import { buildIn, buildTags, Favourite, MAX_EXTRA, PLAIN } from "../spells/build";
import { ELEMENTS, SPELLS } from "../spells/kinds";
import { price } from "../spells/prices";
import { localize, optionsOf, refuse } from "../strings";
import { dialFields, selectField, textField, toggleField, wholeField } from "./fields";

interface FavouriteRow {
  name: string;
  rowKey: string;
  tags: string[];
}

interface ItemView {
  isHidden: boolean;
  isSpell: boolean;
  favourites: FavouriteRow[];
  fields: FieldView[];
}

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

  protected override async view(): Promise<ItemView> {
    const item: unknown = this.document;
    const isHidden = isTalisman(item) && !isVisible(contentsVisibleTo(item.system));
    const isSpell = isItem(item, "openquestSpell");
    return {
      isHidden,
      isSpell,
      favourites: isSpell ? favouriteRows(item) : [],
      fields: isHidden ? [] : boundFields(this.document, fieldsOf(item), "system."),
    };
  }
}

function favouriteRows(spell: Spell): FavouriteRow[] {
  return rowsView(spell, "favourites").flatMap((row) =>
    readList(Favourite, [row]).map(({ name, build }) => {
      return { name, rowKey: row.rowKey, tags: buildTags([spell.system.kind], build) };
    }),
  );
}

function favouriteIn(values: Data): Favourite {
  return { build: buildIn(values), name: String(values.name).trim() || refuse("unnamed") };
}

/** Builds a favourite without casting it. It replaces any of the same name. */
async function askFavourite(spell: Spell): Promise<void> {
  const { kind } = spell.system;
  const answer = await FormDialog.showDialog({
    title: localize("fields.favourite"),
    confirm: localize("sheet.save"),
    theme: "openquest",
    values: { name: spell.name, ...PLAIN },
    fields: () => [textField("name"), ...dialFields(kind), wholeField("extra", { min: -MAX_EXTRA, max: MAX_EXTRA })],
    preview(values) {
      const { build } = favouriteIn(values);
      return { tags: [localize("points", { cost: price(kind, build) }), ...buildTags([kind], build)] };
    },
  });
  if (!answer) return;
  const made = favouriteIn(answer);
  await rewriteList(spell, "favourites", (rows) => [
    ...readList(Favourite, rows).filter(({ name }) => name !== made.name),
    made,
  ]);
}

function fieldsOf(item: unknown): Field[] {
  if (isItem(item, "openquestSpell")) return [...kindFields(item), textField("look", { long: true })];
  if (isTalisman(item)) return talismanFields(item);
  if (isItem(item, "openquestWeapon")) {
    return [
      { ...textField("damage", { half: true }), dice: true },
      selectField("skill", optionsOf("skills", WEAPON_SKILLS), { half: true }),
    ];
  }
  return [wholeField("quantity"), wholeField("armour"), toggleField("worn")];
}

function kindFields({ system }: Spell | Talisman): Field[] {
  const kind = selectField("kind", optionsOf("spells", SPELLS), { half: true });
  const element = selectField("element", optionsOf("elements", ELEMENTS), { half: true });
  return system.kind === "shape" ? [kind, element] : [kind];
}

function talismanFields(talisman: Talisman): Field[] {
  const fields = [
    ...kindFields(talisman),
    ...dialFields(talisman.system.kind).map((field) => ({ ...field, name: `build.${field.name}` })),
    { ...wholeField("charge"), name: "charge.value" },
    { ...wholeField("capacity"), name: "charge.max" },
    wholeField("recharge"),
  ];
  if (isVisible("gm")) fields.push(toggleField("powerful", { half: true }), toggleField("known", { half: true }));
  return fields;
}
