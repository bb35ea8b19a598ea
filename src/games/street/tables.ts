// What a GM can import into a grimoire.
import { type Cell, type Column, keyOf, type Row } from "../../core/importer/cells";
import type { GameTable } from "../../core/importer/table";
import { isItem } from "../../core/items";
import { type Change, create, set, setListed } from "../../core/ledger/change";
import { loadDocument } from "../../core/lookup";
import { asRichText, paragraphs } from "../../core/text";
import type { Spell } from "./characters";
import { SPELL_EFFECTS, SPELL_SAVES } from "./data/spell";
import { entriesIn, type Grimoire, spellsIn } from "./grimoires";
import { deny, say } from "./words";

const NAME: Column = { name: "name", kind: "text", key: true };
const DESCRIPTION: Column = { name: "description", kind: "text", blank: "" };

function asGrimoire(holder: unknown): Grimoire {
  return isItem(holder, "streetGrimoire") ? holder : deny("noGrimoire");
}

function spellRow({ name, system }: Spell): Row {
  const { dice, effect, save, scales, overcharge } = system;
  return { name, description: paragraphs(system.description).join("\n"), dice, effect, save, scales, overcharge };
}

const spells: GameTable = {
  id: "street.spells",
  holder: "streetGrimoire",
  columns: [
    NAME,
    DESCRIPTION,
    { name: "dice", kind: "dice", blank: "" },
    { name: "effect", kind: SPELL_EFFECTS, blank: "other" },
    { name: "save", kind: SPELL_SAVES, blank: "none" },
    { name: "scales", kind: "yesNo", blank: true },
    { name: "overcharge", kind: "text", blank: "" },
  ],
  read: async (holder) => (await spellsIn(asGrimoire(holder))).map(spellRow),
  async write(holder, rows) {
    const grimoire = asGrimoire(holder);
    const known = new Map((await spellsIn(grimoire)).map((spell) => [keyOf({ name: spell.name }, [NAME]), spell]));
    return rows.flatMap((row): Change[] => {
      const { name, description = "", ...values } = row;
      const old = known.get(keyOf(row, [NAME]));
      // Text that the file didn't change keeps its links and emphasis.
      const text =
        old && spellRow(old).description === description ? old.system.description : asRichText(String(description));
      const system: Record<string, Cell> = { ...values, description: text };
      if (old && !old.pack) {
        return [
          set(old, "name", String(name)),
          ...Object.entries(system).map(([key, to]) => set(old, `system.${key}`, to)),
        ];
      }
      // A compendium's spell can't be changed, so a copy takes its place.
      const source = {
        name: String(name),
        type: "streetSpell",
        img: old?.img,
        system: { ...system, grimoire: grimoire.uuid },
      };
      const made = create("Item", null, source);
      const replaced = old ? [setListed(grimoire, "system.spells", old.uuid, false)] : [];
      return [made, ...replaced, setListed(grimoire, "system.spells", made.doc, true)];
    });
  },
};

async function tableOf(holder: unknown): Promise<RollTable.Implementation | null> {
  const table = await loadDocument(asGrimoire(holder).system.catastrophes);
  return table instanceof RollTable ? table : null;
}

/** A new row takes the next number, and the table's die grows with it. */
const catastrophes: GameTable = {
  id: "street.catastrophes",
  holder: "streetGrimoire",
  columns: [NAME, DESCRIPTION],
  async read(holder) {
    const table = await tableOf(holder);
    return table
      ? entriesIn(table).map((entry) => ({ name: entry.title, description: entry.paragraphs.join("\n") }))
      : [];
  },
  async write(holder, rows) {
    if (rows.length === 0) return [];
    const table = await tableOf(holder);
    const results = table?.results.contents ?? [];
    const known = new Map(results.map((result) => [keyOf({ name: result.name }, [NAME]), result]));
    const worded = (row: Row): { name: string; description: string } => ({
      name: String(row.name),
      description: asRichText(String(row.description)),
    });
    const edits = new Map(rows.map((row) => [known.get(keyOf(row, [NAME])), worded(row)]));
    const last = Math.max(0, ...results.map(({ range }) => Number(range[1])));
    const added = rows
      .filter((row) => !known.has(keyOf(row, [NAME])))
      .map((row, index) => ({ ...worded(row), range: [last + index + 1, last + index + 1] }));
    const formula = added.length > 0 || !table ? `1d${last + added.length}` : table.formula;
    if (table && !table.pack) {
      return [
        ...results.flatMap((result) =>
          Object.entries(edits.get(result) ?? {}).map(([key, to]) => set(result, key, to)),
        ),
        ...added.map((result) => create("TableResult", table, result)),
        set(table, "formula", formula ?? ""),
      ];
    }
    const kept = results.map((result) => ({ ...result.toObject(), ...edits.get(result) }));
    const name = say("tables.catastrophesOf", { name: holder.name });
    const made = create("RollTable", null, { name, formula, results: [...kept, ...added] });
    return [made, set(holder, "system.catastrophes", made.doc)];
  },
};

export const tables = [spells, catastrophes];
