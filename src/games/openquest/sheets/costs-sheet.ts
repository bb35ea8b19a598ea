import { type Column, isItem, tableName } from "../../../engine";
import { foundryItem, templatePath, world } from "../../../foundry";
import { boundFields, type FieldView, openSheet, rowActions, rowsView, SorceriesItemSheet } from "../../../ui";
import { USUAL_GROWTH } from "../growth/prices";
import { costsPage, textTables } from "../spells/costs";
import { columnsOf, TABLES } from "../spells/tables";
import { localize } from "../strings";
import { wholeField } from "./fields";

interface TableView {
  list: string;
  name: string;
  /** What the `core/cell` partial takes. */
  columns: { key: string; whole: boolean; isDice: boolean; min?: number; from?: Record<string, string> }[];
  rows: ReturnType<typeof rowsView>;
  /** The JSON of a new row, for a table that can have more. */
  newRow: string | false;
}

export class OpenQuestCostsSheet extends SorceriesItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 820, height: 700 }, actions: rowActions };
  static override PARTS = { sheet: { template: templatePath("openquest/costs") } };

  protected override async view(): Promise<{ tables?: TableView[]; fields?: FieldView[]; isInUse?: boolean }> {
    const page: unknown = this.document;
    if (!isItem(page, "openquestCosts")) return {};
    const tables = TABLES.map((list) => ({
      list,
      name: tableName(`openquest.${list}`),
      columns: columnsOf(list).map(cellOf),
      rows: rowsView(page, list),
      newRow:
        list !== "spells" && list !== "method" && JSON.stringify(page.system[list].at(-1) ?? textTables()[list][0]),
    }));
    const growth = Object.keys(USUAL_GROWTH).map((key) =>
      wholeField(key, { label: localize(`growth.prices.${key}`), min: Number(key === "step"), half: true }),
    );
    return {
      tables,
      fields: boundFields(page, growth, "system.growth."),
      isInUse: costsPage(world)?.uuid === page.uuid,
    };
  }
}

function cellOf(column: Column): TableView["columns"][number] {
  const { name: key, kind, min } = column;
  if (typeof kind === "string") return { key, whole: kind === "whole", isDice: kind === "dice", min };
  const from = Object.fromEntries(kind.map((word) => [word, column.labelsOf?.(word)[0] ?? word]));
  return { key, whole: false, isDice: false, from };
}

/** Opens the tables that the builder reads, making them if the world has none. */
export async function openCosts(): Promise<void> {
  const page = foundryItem(costsPage(world));
  await openSheet(
    page ?? (await Item.implementation.create({ name: localize("tools.costs"), type: "openquestCosts" })),
  );
}
