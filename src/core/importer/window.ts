import { startAction } from "../actions/act";
import { gameOf } from "../game";
import { Refusal, refuse } from "../refusal";
import type { Control } from "../sheets/controls";
import { SorceriesWindow } from "../sheets/window";
import { templatePath } from "../templates";
import { listed, t } from "../text";
import { tableName } from "./action";
import { type Column, MAX_BYTES, readTable, type Row, TableFault, wordsIn, writeTable, written } from "./cells";
import { compare, type GameTable } from "./table";

const ROWS_SHOWN = 50;

/** Takes pasted cells or a file, and shows what they would change before anything is written. */
export class ImportWindow extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["panel", "importer"],
    position: { width: 680 },
    actions: {
      async export(this: ImportWindow): Promise<void> {
        const csv = writeTable(await this.#table.read(this.#holder), this.#table.columns);
        foundry.utils.saveDataToFile(csv, "text/csv", `${this.#holder.name} - ${tableName(this.#table.id)}.csv`);
      },
    },
  };
  static override PARTS = { importer: { template: templatePath("core/importer") } };

  readonly #holder: Item.Implementation;
  readonly #table: GameTable;
  readonly #game: string;
  #pasted = "";
  /** A chosen file stands in for whatever was pasted. One that is too large is never read. */
  #file: { name: string; text: string | null } | undefined;
  #isWriting = false;

  constructor(holder: Item.Implementation, table: GameTable) {
    const theme = gameOf(table.id)?.id ?? "";
    super({ classes: [theme], window: { title: t("importer.title") } });
    [this.#holder, this.#table, this.#game] = [holder, table, theme];
  }

  #read(): { rows: Row[]; ignored: string[] } {
    const text = this.#file ? this.#file.text : this.#pasted;
    try {
      if (text === null) throw new TableFault("tooLarge");
      return text.trim() || this.#file ? readTable(text, this.#table.columns) : { rows: [], ignored: [] };
    } catch (error) {
      if (!(error instanceof TableFault)) throw error;
      return refuse(`importer.faults.${error.reason}`, error.values);
    }
  }

  /** The rows that would change something, once the game has accepted them. */
  async #preview(): Promise<{ rows: Row[]; view: object }> {
    try {
      if (this.#holder.pack) refuse("importer.inCompendium");
      const { rows, ignored } = this.#read();
      const { added, changed } = await compare(this.#table, this.#holder, rows);
      const fresh = [...added, ...changed];
      await this.#table.write(this.#holder, fresh);
      const shown = fresh.slice(0, ROWS_SHOWN).map((row, index) => ({
        state: t(index < added.length ? "importer.added" : "importer.changed"),
        cells: this.#table.columns.map(({ name }) => String(written(row[name]))),
      }));
      const counts = { added: added.length, changed: changed.length, same: rows.length - fresh.length };
      const view = {
        shown,
        summary: rows.length > 0 && t("importer.summary", counts),
        more: fresh.length > ROWS_SHOWN && t("importer.more", { count: fresh.length - ROWS_SHOWN }),
        ignored: ignored.length > 0 && t("importer.ignored", { names: listed(ignored) }),
      };
      return { rows: fresh, view };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { rows: [], view: { refusal: error.message } };
    }
  }

  protected override async view(): Promise<object> {
    const { rows, view } = await this.#preview();
    const { name, img } = this.#holder;
    const columns = this.#table.columns.map((column) => column.name);
    const { length } = rows;
    return {
      ...view,
      name,
      img,
      columns,
      header: columns.join(", "),
      legend: this.#table.columns.flatMap(legendOf),
      table: tableName(this.#table.id),
      pasted: this.#pasted,
      file: this.#file?.name,
      blocked: length === 0,
    };
  }

  protected override async typed(control: Control): Promise<void> {
    [this.#pasted, this.#file] = [control.value, undefined];
    await this.render();
  }

  protected override async changed(control: Control): Promise<void> {
    const file = isFileBox(control) && control.files?.[0];
    if (!file) return;
    this.#file = { name: file.name, text: file.size > MAX_BYTES ? null : await foundry.utils.readTextFromFile(file) };
    // Choosing the same file again, once it has been mended, must count as a change.
    control.value = "";
    await this.render();
  }

  protected override async submitted(): Promise<void> {
    const { rows } = await this.#preview();
    if (rows.length === 0 || this.#isWriting) return;
    this.#isWriting = true;
    const choices = { game: this.#game, table: this.#table.id, holder: this.#holder.uuid, rows };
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
