import { flag, itemFields, oneOf, SorceriesModel, whole } from "../../../foundry";
import { TRAIT_KINDS } from "../traits/rules";

const schema = () => ({
  ...itemFields(),
  kind: oneOf(TRAIT_KINDS, "charm"),
  rating: whole(1),
  /** A favoured Charm costs less experience. */
  favoured: flag(false),
  /** What each use costs. */
  motes: whole(0),
  willpower: whole(0),
});

/** A Charm, a Background, a merit or a flaw. */
export class TraitModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
