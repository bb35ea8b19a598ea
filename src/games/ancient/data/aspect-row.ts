import { oneOf, text, whole } from "../../../foundry";
import { EFFECTS } from "../spells/aspects";

const schema = () => ({
  aspect: text(),
  level: whole(1),
  text: text(),
  effect: oneOf(EFFECTS, "none"),
  amount: whole(0),
});

/** What one level of an aspect buys. */
export const aspectRowFields = schema;
