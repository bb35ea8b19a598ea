import {
  type Column,
  compareRows,
  formatList,
  type GameTable,
  type ItemDoc,
  localize,
  Refusal,
  refuse,
  type Row,
  rulesOfType,
  startAction,
  type Table,
  tableName,
  type TableRow,
  topicKey,
  wordsIn,
} from "../../engine";
import { client, templatePath, world } from "../../foundry";
import type { Control } from "../forms/controls";
import { ReferenceWindow } from "../forms/reference";
import { SorceriesWindow } from "../forms/window";
import { readTable, TableFault, writeTable, written } from "./cells";
import { textOf } from "./file";

const ROWS_SHOWN = 50;

interface ChangesView {
  shown?: { state: string; cells: string[] }[];
  summary?: string | false;
  more?: string | false;
  notes?: string[];
  refusal?: string;
}

interface ImportView extends ChangesView, Pick<ItemDoc, "name" | "img"> {
  columns: string[];
  header: string;
  legend: Row[];
  table: string;
  pasted: string;
  file: string | undefined;
  blocked: boolean;
}

/** Takes pasted cells or a file, and shows what they would change before anything is written. */
export class ImportWindow extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["panel", "importer"],
    position: { width: 680 },
    actions: {
      help(this: ImportWindow): Promise<void> {
        return ReferenceWindow.open(topicKey("importer"), this.#game, this.element);
      },
      async export(this: ImportWindow): Promise<void> {
        const { rows, dice } = await this.#table.read(world, this.#holder);
        const csv = writeTable(rows, this.#table.columns(world, this.#holder), dice);
        foundry.utils.saveDataToFile(csv, "text/csv", `${this.#holder.name} - ${tableName(this.#table.id)}.csv`);
      },
    },
  };
  static override PARTS = { importer: { template: templatePath("core/importer") } };

  readonly #holder: ItemDoc;
  readonly #table: GameTable;
  readonly #game: string;
  #pasted = "";
  /** A chosen file stands in for whatever was pasted. */
  #file: { name: string; text: string | TableFault } | undefined;
  #isWriting = false;

  constructor(holder: ItemDoc, table: GameTable) {
    const theme = rulesOfType(holder.type)?.id ?? "";
    super({ classes: [theme], window: { title: localize("importer.title") } });
    [this.#holder, this.#table, this.#game] = [holder, table, theme];
  }

  #read(columns: readonly Column[], stored: readonly TableRow[]): ReturnType<typeof readTable> {
    try {
      const text = this.#file?.text ?? this.#pasted;
      if (text instanceof TableFault) throw text;
      return this.#file || text.trim() ? readTable(text, columns, stored) : { rows: [], ignored: [] };
    } catch (error) {
      if (!(error instanceof TableFault)) throw error;
      return refuse(`importer.faults.${error.reason}`, error.values);
    }
  }

  /** What would change. It gives the `table` only if the game accepts it, and it changes something. */
  async #preview(): Promise<{ table?: Table; view: ChangesView }> {
    try {
      if (this.#holder.pack) refuse("importer.inCompendium");
      const columns = this.#table.columns(world, this.#holder);
      const stored = (await this.#table.read(world, this.#holder)).rows;
      const { rows, dice = "", ignored } = this.#read(columns, stored);
      const edits = compareRows(columns, stored, rows);
      const { changes, notes = [] } = await this.#table.write(world, this.#holder, edits, dice);
      const shown = edits.slice(0, ROWS_SHOWN).map(({ row, at }) => ({
        state: localize(at === undefined ? "importer.added" : "importer.changed"),
        cells: columns.map((column) => column.inShort?.(row) ?? String(written(row[column.name]))),
      }));
      const added = edits.filter(({ at }) => at === undefined).length;
      const counts = { added, changed: edits.length - added, same: rows.length - edits.length };
      const view = {
        shown,
        summary: rows.length > 0 && localize("importer.summary", counts),
        more: edits.length > ROWS_SHOWN && localize("importer.more", { count: edits.length - ROWS_SHOWN }),
        notes: [
          ...notes,
          ...(ignored.length > 0 ? [localize("importer.ignored", { names: formatList(ignored) })] : []),
        ],
      };
      return changes.length > 0 ? { table: { rows, dice }, view } : { view };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { view: { refusal: error.message } };
    }
  }

  protected override async view(): Promise<ImportView> {
    const { table, view } = await this.#preview();
    const { name, img } = this.#holder;
    const columns = this.#table.columns(world, this.#holder);
    const names = columns.map((column) => column.name);
    return {
      ...view,
      name,
      img,
      columns: names,
      header: names.join(", "),
      legend: columns.flatMap(legendOf),
      table: tableName(this.#table.id),
      pasted: this.#pasted,
      file: this.#file?.name,
      blocked: !table,
    };
  }

  protected override async typed(control: Control): Promise<void> {
    [this.#pasted, this.#file] = [control.value, undefined];
    await this.render();
  }

  protected override async changed(control: Control): Promise<void> {
    const file = isFileBox(control) && control.files?.[0];
    if (!file) return;
    this.#file = { name: file.name, text: await textOf(file) };
    // Choosing the same file again, once it has been corrected, must count as a change.
    control.value = "";
    await this.render();
  }

  protected override async submitted(): Promise<void> {
    const { table } = await this.#preview();
    if (!table || this.#isWriting) return;
    this.#isWriting = true;
    const choices = { game: this.#game, table: this.#table.id, holder: this.#holder.uuid, ...table };
    const card = await startAction(client, "core.import", null, { choices, withDialog: false, mode: "gm" });
    this.#isWriting = false;
    if (card) await this.close();
  }
}

function legendOf({ name: label, kind }: Column): Row[] {
  if (kind === "text") return [];
  return [{ label, text: typeof kind === "string" ? localize(`importer.kinds.${kind}`) : wordsIn(kind) }];
}

function isFileBox(control: Control): control is HTMLInputElement {
  return control.matches("input[type=file]");
}
