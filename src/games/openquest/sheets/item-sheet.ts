import { type Carrier, type Data, type Field, isItem, MAX_COUNT, readList, stringsKey } from "../../../engine";
import { isVisible, templatePath, world } from "../../../foundry";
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
import { MAX_SKILL, WEAPON_SKILLS } from "../skills/skills";
import { buildIn, buildTags, Favourite, MAX_EXTRA, PLAIN } from "../spells/build";
import { costsOf } from "../spells/costs";
import { designIn } from "../spells/held";
import { AIMS, damageOf, ELEMENTS, lasts, RESISTANCES, SPELLS } from "../spells/kinds";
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

/** The sheet of spells, magic items and weapons, which differ only in their fields. */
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

  /** A spell's conditions can hang only on what that spell has. */
  protected override get carrier(): Carrier | undefined {
    const [item, usual]: [unknown, Carrier | undefined] = [this.document, super.carrier];
    if (!usual || !(isTalisman(item) || isItem(item, "openquestSpell"))) return usual;
    if (isTalisman(item) && !isVisible(contentsVisibleTo(item.system))) return undefined;
    const design = designIn(item);
    const isCustom = typeof design === "object";
    const hasRoll = damageOf(design, "1d6") !== "";
    const hasSave = isCustom ? design.resistance !== "none" : design === "compel";
    const triggers = usual.triggers.filter((each) => (each !== "hit" || hasRoll) && (each !== "failedSave" || hasSave));
    return { ...usual, triggers, hasRoll, hasDuration: isCustom || lasts(design) };
  }

  protected override async view(): Promise<ItemView> {
    const item: unknown = this.document;
    const isHidden = isTalisman(item) && !isVisible(contentsVisibleTo(item.system));
    const isSpell = isItem(item, "openquestSpell");
    return {
      isHidden,
      isSpell,
      favourites: isSpell ? favouriteRows(item) : [],
      fields: boundFields(this.document, isHidden ? [] : fieldsOf(item), "system."),
    };
  }
}

function favouriteRows(spell: Spell): FavouriteRow[] {
  return rowsView(spell, "favourites").flatMap((row) =>
    readList(Favourite, [row]).map(({ name, build }) => {
      return { name, rowKey: row.rowKey, tags: buildTags([designIn(spell)], build) };
    }),
  );
}

function favouriteIn(values: Data): Favourite {
  return { build: buildIn(values), name: String(values.name).trim() || refuse("unnamed") };
}

/** Builds a favourite without casting it. It replaces any of the same name. */
async function askFavourite(spell: Spell): Promise<void> {
  const design = designIn(spell);
  const answer = await FormDialog.showDialog({
    help: stringsKey("openquest.cast"),
    title: localize("fields.favourite"),
    confirm: localize("sheet.save"),
    theme: "openquest",
    values: { name: spell.name, ...PLAIN },
    fields: () => [textField("name"), ...dialFields(design), wholeField("extra", { min: -MAX_EXTRA, max: MAX_EXTRA })],
    preview(values) {
      const { build } = favouriteIn(values);
      return {
        tags: [localize("points", { cost: price(costsOf(world), design, build) }), ...buildTags([design], build)],
      };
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
  return [
    { ...textField("damage", { half: true }), dice: true },
    selectField("skill", optionsOf("skills", WEAPON_SKILLS), { half: true }),
    wholeField("price", { half: true, max: MAX_COUNT }),
    wholeField("cover", { half: true, max: MAX_SKILL }),
    toggleField("thrown"),
  ];
}

function kindFields({ system }: Spell | Talisman): Field[] {
  const kind = selectField(
    "kind",
    [{ value: "custom", label: localize("tags.custom") }, ...optionsOf("spells", SPELLS)],
    { half: true },
  );
  const element = selectField("element", optionsOf("elements", ELEMENTS), { half: true });
  if (system.kind === "custom")
    return [kind, ...recipeFields().map((field) => ({ ...field, name: `recipe.${field.name}` }))];
  return system.kind === "shape" ? [kind, element] : [kind];
}

function recipeFields(): Field[] {
  const resistances = RESISTANCES.map((value) => ({
    value,
    label: localize(value === "none" ? "noResistance" : `skills.${value}`),
  }));
  return [
    wholeField("cost", { half: true }),
    selectField("aim", optionsOf("aims", AIMS), { half: true }),
    selectField("resistance", resistances, { half: true }),
    {
      ...textField("damage", {
        half: true,
        label: localize("fields.baseDamage"),
        placeholder: localize("settings.damage"),
      }),
      dice: true,
    },
    toggleField("lasts", { half: true }),
  ];
}

function talismanFields(talisman: Talisman): Field[] {
  const fields = [
    ...kindFields(talisman),
    ...(talisman.system.kind === "custom" ? [textField("spellName", { half: true })] : []),
    ...dialFields(designIn(talisman), talisman.system.build).map((field) => ({
      ...field,
      name: `build.${field.name}`,
    })),
    { ...wholeField("charge"), name: "charge.value" },
    { ...wholeField("capacity"), name: "charge.max" },
    wholeField("recharge"),
    textField("story", { long: true }),
  ];
  const gmFields = [
    textField("drawback", { long: true }),
    toggleField("powerful", { half: true }),
    toggleField("known", { half: true }),
  ];
  return isVisible("gm") ? [...fields, ...gmFields] : fields;
}
