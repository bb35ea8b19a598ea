import { flag, itemFields, oneOf, rows, SorceriesModel, whole } from "../../../foundry";
import { RESISTERS } from "../spells/rules";
import { aspectRowFields } from "./aspect-row";

const schema = () => ({
  ...itemFields(),
  /** How far it has been upgraded, or the Circle that a spell is cast at. */
  circle: whole(0),
  resist: oneOf(RESISTERS, "nobody"),
  /** A target out of sight needs a mystic link. */
  link: flag(false),
  /** Strong wills resist again each day, and weak ones only once. */
  daily: flag(false),
  /** It lasts a scene at least, and countermagic breaks it or does nothing. */
  grip: flag(false),
  /** A school's aspect tables, or what a spell has bought from them. */
  rows: rows(aspectRowFields()),
});

/** A spell keeps its own copy of its school's rules. */
export const schoolFields = schema;

export class SchoolModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
