import { startAction } from "../actions/act";
import { gameOf } from "../game";
import { Refusal, refuse } from "../refusal";
import type { Control } from "../sheets/controls";
import { SorceriesWindow } from "../sheets/window";
import { templatePath } from "../templates";
import { listed, t } from "../text";
import { tableName } from "./action";
import { readTable, type Table, TableFault, writeTable, written } from "./cells";
import { type Column, type Row, wordsIn } from "./columns";
import { compare } from "./compare";
import { textOf } from "./file";
import type { GameTable } from "./table";

const ROWS_SHOWN = 50;

/** Takes pasted cells or a file, and shows what they would change before anything is written. */
export class ImportWindow extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["panel", "importer"],
    position: { width: 680 },
    actions: {
      async export(this: ImportWindow): Promise<void> {
        const { rows, dice } = await this.#table.read(this.#holder);
        const csv = writeTable(rows, this.#table.columns(this.#holder), dice);
        foundry.utils.saveDataToFile(csv, "text/csv", `${this.#holder.name} - ${tableName(this.#table.id)}.csv`);
      },
    },
  };
  static override PARTS = { importer: { template: templatePath("core/importer") } };

  readonly #holder: Item.Implementation;
  readonly #table: GameTable;
  readonly #game: string;
  #pasted = "";
  /** A chosen file stands in for whatever was pasted. */
  #file: { name: string; text: string | TableFault } | undefined;
  #isWriting = false;

  constructor(holder: Item.Implementation, table: GameTable) {
    const theme = gameOf(table.id)?.id ?? "";
    super({ classes: [theme], window: { title: t("importer.title") } });
    [this.#holder, this.#table, this.#game] = [holder, table, theme];
  }

  #read(columns: readonly Column[], stored: readonly Row[]): ReturnType<typeof readTable> {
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
  async #preview(): Promise<{ table?: Table; view: object }> {
    try {
      if (this.#holder.pack) refuse("importer.inCompendium");
      const columns = this.#table.columns(this.#holder);
      const stored = (await this.#table.read(this.#holder)).rows;
      const { rows, dice = "", ignored } = this.#read(columns, stored);
      const edits = compare(columns, stored, rows);
      const { changes, notes = [] } = await this.#table.write(this.#holder, edits, dice);
      const shown = edits.slice(0, ROWS_SHOWN).map(({ row, at }) => ({
        state: t(at === undefined ? "importer.added" : "importer.changed"),
        cells: columns.map(({ name }) => String(written(row[name]))),
      }));
      const added = edits.filter(({ at }) => at === undefined).length;
      const counts = { added, changed: edits.length - added, same: rows.length - edits.length };
      const view = {
        shown,
        summary: rows.length > 0 && t("importer.summary", counts),
        more: edits.length > ROWS_SHOWN && t("importer.more", { count: edits.length - ROWS_SHOWN }),
        notes: [...notes, ...(ignored.length > 0 ? [t("importer.ignored", { names: listed(ignored) })] : [])],
      };
      return changes.length > 0 ? { table: { rows, dice }, view } : { view };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { view: { refusal: error.message } };
    }
  }

  protected override async view(): Promise<object> {
    const { table, view } = await this.#preview();
    const { name, img } = this.#holder;
    const columns = this.#table.columns(this.#holder);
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
    // Choosing the same file again, once it has been mended, must count as a change.
    control.value = "";
    await this.render();
  }

  protected override async submitted(): Promise<void> {
    const { table } = await this.#preview();
    if (!table || this.#isWriting) return;
    this.#isWriting = true;
    const choices = { game: this.#game, table: this.#table.id, holder: this.#holder.uuid, ...table };
    const card = await startAction("core.import", null, { choices, ask: false, mode: "gm" });
    this.#isWriting = false;
    if (card) await this.close();
  }
}

function legendOf({ name: label, kind }: Column): object[] {
  if (kind === "text") return [];
  return [{ label, text: typeof kind === "string" ? t(`importer.kinds.${kind}`) : wordsIn(kind) }];
}

function isFileBox(control: Control): control is HTMLInputElement {
  return control.matches("input[type=file]");
}
