import { ids, itemFields, oneOf, whole } from "../../../foundry";
import { ABILITIES } from "../scores";

const schema = () => ({
  ...itemFields(),
  ability: oneOf(ABILITIES, "occult"),
  means: ids(),
  /** Added to the difficulty. */
  modifier: whole(0, -99),
  /** Added to the dice. */
  bonus: whole(0, -99),
});

/** What a spell and a Working both start with: the terms on which they are rolled. */
export const termsFields = schema;
