import * as v from "valibot";
import { nobody } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { dataChoice, referenceChoice, required } from "../choices/values";
import { MAX_ROWS } from "../data/limits";
import { tableName, tablesOf } from "../games/list-table";
import { compareRows } from "../tables/compare";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { findDoc } from "../world/lookup";

const StoredRow = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

/** Writes the rows that the import window has read and shown. */
export const importRows = defineDicelessAction({
  id: "core.import",
  gmOnly: true,
  actor: nobody,
  choices: {
    game: required(referenceChoice()),
    table: required(referenceChoice()),
    holder: required(referenceChoice()),
    rows: dataChoice(v.optional(v.pipe(v.array(StoredRow), v.maxLength(MAX_ROWS)), [])),
    dice: referenceChoice(),
  },
  facts: { name: v.string(), added: v.number(), changed: v.number() },
  gameFor: ({ game }) => game,
  async plan({ world, choices }) {
    const holder = findDoc(world, "Item", choices.holder) ?? refuse("refusals.linkGone");
    const table = tablesOf(holder).find(({ id }) => id === choices.table) ?? refuse("refusals.linkGone");
    const edits = compareRows(table.columns(world, holder), (await table.read(world, holder)).rows, choices.rows);
    const { changes, builtOn } = await table.write(world, holder, edits, choices.dice);
    const added = edits.filter(({ at }) => at === undefined).length;
    return { facts: { name: holder.name, added, changed: edits.length - added }, changes, builtOn };
  },
  cardContent: ({ choices, facts }) => ({
    title: facts.name,
    tags: [tableName(choices.table)],
    lines: [localize("importer.done", facts)],
  }),
});
