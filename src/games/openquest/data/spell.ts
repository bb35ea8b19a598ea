import { itemFields, oneOf, SorceriesModel, text } from "../../../foundry";
import { ELEMENTS, SPELLS } from "../spells/kinds";

const { ArrayField, ObjectField } = foundry.data.fields;

const schema = () => ({
  ...itemFields(),
  /** Which of the twenty it is, whatever its sorcerer calls it. */
  kind: oneOf(SPELLS, "animate"),
  element: oneOf(ELEMENTS, "fire"),
  look: text(),
  favourites: new ArrayField(new ObjectField()),
});

export class SpellModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
