import { actorFields, resource, SorceriesModel, text } from "../../../foundry";

const schema = () => ({
  ...actorFields(),
  wax: resource(4),
  /** A player who is choosing a ready character sees this under its name. */
  looks: text(),
});

export class WitchModel extends SorceriesModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}
