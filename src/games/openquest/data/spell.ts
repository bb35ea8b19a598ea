import { flag, itemFields, oneOf, SorceriesModel, text, whole } from "../../../foundry";
import { AIMS, ELEMENTS, KINDS, RESISTANCES } from "../spells/kinds";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

const recipe = {
  schema: () => ({
    /** What it does, if it is home-made. */
    recipe: new SchemaField({
      cost: whole(1),
      damage: text(),
      resistance: oneOf(RESISTANCES, "none"),
      aim: oneOf(AIMS, "foes"),
      lasts: flag(false),
    }),
  }),
};
export const recipeFields = recipe.schema;

const schema = () => ({
  ...itemFields(),
  ...recipeFields(),
  /** Which of the twenty it is, whatever its sorcerer calls it. A new one is home-made. */
  kind: oneOf(KINDS, "custom"),
  element: oneOf(ELEMENTS, "fire"),
  look: text(),
  favourites: new ArrayField(new ObjectField()),
});

export class SpellModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
