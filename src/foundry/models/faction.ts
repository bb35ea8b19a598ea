import { CLOCK_SIZES, type HasBounds, LINK_KINDS, STANDINGS, ticksPath } from "../../engine";
import { storedFields } from "./base-fields";
import { flag, oneOf, richText, rows, text, whole } from "./fields";
import { SorceriesModel } from "./model";

const { TypedObjectField } = foundry.data.fields;

const faction = {
  schema: () => ({
    ...storedFields(),
    /** The id of the game whose look it takes. */
    game: text(),
    description: richText(),
    /** For GMs alone. */
    notes: richText(),
    wants: text(),
    wantsRevealed: flag(false),
    /** With the party. */
    standing: oneOf(STANDINGS, "neutral"),
    standingRevealed: flag(false),
    links: rows({
      uuid: text(),
      kind: oneOf(LINK_KINDS, "person"),
      name: text(),
      note: text(),
      standing: oneOf(STANDINGS, "neutral"),
      revealed: flag(false),
    }),
    clocks: rows({ id: text(), name: text(), size: whole(CLOCK_SIZES.usual, CLOCK_SIZES.min), revealed: flag(false) }),
    /** By each clock's id, so that one can be moved and undone without the others. */
    ticks: new TypedObjectField(whole(0)),
  }),
};

export class FactionModel
  extends SorceriesModel<ReturnType<typeof faction.schema>, Item.Implementation>
  implements HasBounds
{
  static override defineSchema = faction.schema;

  bounds(path: string): { ceiling?: number } {
    return { ceiling: this.clocks.find(({ id }) => ticksPath(id) === path)?.size };
  }
}
