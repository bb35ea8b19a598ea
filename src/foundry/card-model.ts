import { upgradeFormat1Card } from "./format-1/cards";
import { storedFields } from "./models/base-fields";
import { flag, text, whole } from "./models/fields";
import type { Migrations } from "./models/migrate";
import { SorceriesModel } from "./models/model";

const { ArrayField, ObjectField, StringField } = foundry.data.fields;

// The lists hold unions, which Foundry's fields can't describe. The engine's `CardRecord` gives their shapes.
const schema = () => ({
  ...storedFields(),
  game: text(),
  user: text(),
  mode: text("public"),
  secret: flag(false),
  revision: whole(0),
  commands: new ArrayField(new StringField()),
  steps: new ArrayField(new ObjectField()),
  landed: whole(0),
  stamp: text(),
  plan: new ArrayField(new ObjectField()),
  toReverse: new ArrayField(new ObjectField()),
  undoneBy: text(),
  undoneWith: text(),
  reversal: new ArrayField(new ObjectField()),
  missed: new ArrayField(new ObjectField()),
  offsets: new ArrayField(new ObjectField()),
});

/** The chat message that records one action with its follow-ups. */
export class CardModel extends SorceriesModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
  static override migrations: Migrations = { 2: upgradeFormat1Card };
}
