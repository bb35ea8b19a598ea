import { flag, text, whole } from "./fields";
import { SorceriesModel } from "./model";
import { storedFields } from "./version";

const { ArrayField, ObjectField, StringField } = foundry.data.fields;

// The lists hold unions, which Foundry's fields can't describe; `chat/record.ts` gives their shapes.
const schema = () => ({
  ...storedFields(),
  user: text(),
  mode: text("public"),
  secret: flag(false),
  revision: whole(0),
  commands: new ArrayField(new StringField()),
  steps: new ArrayField(new ObjectField()),
  shared: new ArrayField(new ObjectField()),
  stamp: text(),
  plan: new ArrayField(new ObjectField()),
  undoneBy: text(),
  reversal: new ArrayField(new ObjectField()),
  missed: new ArrayField(new ObjectField()),
});

/** The chat message that records one action with its follow-ups. */
export class CardModel extends SorceriesModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
