import { ids, oneOf, rows, SorceriesModel, text, whole } from "../../../foundry";
import { LINKS, LUCKS, SHOWINGS, SPELL_STATES } from "../spells/rules";
import { aspectRowFields } from "./aspect-row";
import { schoolFields } from "./school";
import { termsFields } from "./terms";

const { NumberField, SchemaField } = foundry.data.fields;

const schema = () => ({
  ...schoolFields(),
  ...termsFields(),
  /** The id of its school, on the same actor. */
  school: text(),
  /** Finds that school again after it has been replaced. */
  schoolName: text(),
  /** Who saw the card that released it or, until then, whether it was begun in private. */
  shown: oneOf(SHOWINGS, "unknown"),
  /** The uuid of someone whose ward takes dice from its rolls. */
  against: text(),
  state: oneOf(SPELL_STATES, "shaping"),
  /** What its caster asked of it, which its release starts from. */
  intent: new SchemaField({
    rows: rows(aspectRowFields()),
    targets: ids(),
    link: oneOf(LINKS, "sight"),
    luck: oneOf(LUCKS, "fitting"),
    creature: text(),
    called: text(),
    usurped: text(),
    cured: ids(),
  }),
  /** With no intent, the total that its odds are shown for. */
  aim: whole(3),
  successes: whole(0),
  rolls: whole(0),
  /** The Willpower that has gone into it. */
  paid: whole(0),
  committed: whole(0),
  /** The uuids of those who may counter it, and of those whom it holds. */
  noticed: ids(),
  targets: ids(),
  /** The world's time when it was released. */
  began: new NumberField({ required: true, nullable: false, initial: 0 }),
  /** The minutes that it lasts, and those that rests have added to the world's clock. */
  minutes: whole(0),
  passed: whole(0),
  /** The days on which its targets have had their check. */
  checked: whole(0),
  luck: oneOf(LUCKS, "fitting"),
  /** The uuids of what it has summoned, of what it has usurped, and of the Working that made it permanent. */
  creature: text(),
  usurped: text(),
  permanent: text(),
});

/** One casting, from its declaration to its end. As a document of its own, it is out of reach of another's Undo. */
export class SpellModel extends SorceriesModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
