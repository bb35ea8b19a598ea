import { flag, ids, oneOf, rows, SorceriesModel, text, whole } from "../../../foundry";
import { BASE_DIFFICULTY } from "../pools/difficulty";
import { OUTCOMES, WORKING_STATES } from "../workings/rules";
import { termsFields } from "./terms";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...termsFields(),
  outcome: oneOf(OUTCOMES, "plain"),
  state: oneOf(WORKING_STATES, "open"),
  circle: whole(1, 1),
  goal: whole(5, 1),
  difficulty: whole(BASE_DIFFICULTY),
  /** In place of its Circle's usual time. */
  time: text(),
  /** The highest aspect that it makes permanent. */
  aspect: whole(0),
  checklist: new SchemaField({
    blessing: whole(0),
    workshop: whole(0),
    reagents: whole(0),
    assistance: whole(0),
    time: whole(0),
    others: ids(),
    extra: whole(0, -99),
  }),
  /** How often it has been started again. */
  attempt: whole(0),
  progress: whole(0),
  /** The rolls made, the gates passed, and the Circles whose reagents have been used up. */
  used: whole(0),
  opened: whole(0),
  stocked: whole(0),
  /** How many of those reagents weren't magical. */
  mundane: whole(0),
  /** The id and the name of the school that it gave or upgraded. */
  school: text(),
  schoolName: text(),
  log: rows({ id: text(), roll: whole(0), gate: whole(0), net: whole(0), kept: whole(0), botch: flag(false) }),
  /** The Circles that it has lost to its enemies, and whether they know enough of it to try. */
  weakened: whole(0),
  exposed: flag(false),
  /** For crafting: the wonder's dots, and the table that they are looked up in. */
  rating: whole(1, 1),
  repair: flag(false),
  manse: flag(false),
  /** The uuid of the wonder that it made or mended. */
  wonder: text(),
  rows: rows({ level: whole(1), difficulty: whole(BASE_DIFFICULTY), goal: whole(5, 1), time: text() }),
});

export class WorkingModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** What is to be worn is for the wonder that it makes. */
  get suppressesEffects(): boolean {
    return this.carries.some((carried) => "trigger" in carried && carried.trigger === "worn");
  }
}
