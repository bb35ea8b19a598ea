import * as v from "valibot";
import { defineAction, nobody } from "../actions/action";
import { findItem } from "../lookup";
import { refuse } from "../refusal";
import { t } from "../text";
import { MAX_ROWS } from "./cells";
import { compare } from "./compare";
import { tablesOf } from "./table";

const Row = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export function tableName(id: string): string {
  return t(id.replace(".", ".tables."));
}

/** Writes the rows that the import window has read and shown. */
export const importRows = defineAction({
  id: "core.import",
  gmOnly: true,
  choices: {
    game: v.string(),
    table: v.string(),
    holder: v.string(),
    rows: v.optional(v.pipe(v.array(Row), v.maxLength(MAX_ROWS)), []),
    dice: v.optional(v.string(), ""),
  },
  forgets: ["rows"],
  facts: { name: v.string(), added: v.number(), changed: v.number() },
  subject: nobody,
  async prepare(_none, choices) {
    const holder = findItem(choices.holder) ?? refuse("refusals.linkGone");
    const table = tablesOf(holder).find(({ id }) => id === choices.table) ?? refuse("refusals.linkGone");
    const edits = compare(table.columns(holder), (await table.read(holder)).rows, choices.rows);
    const { changes } = await table.write(holder, edits, choices.dice);
    const added = edits.filter(({ at }) => at === undefined).length;
    return {
      facts: { name: holder.name, added, changed: edits.length - added },
      judge: () => "imported",
      resolve: () => ({ changes }),
    };
  },
  tell: ({ choices, facts }) => ({
    title: facts.name,
    tags: [tableName(choices.table)],
    lines: [t("importer.done", facts)],
  }),
});
