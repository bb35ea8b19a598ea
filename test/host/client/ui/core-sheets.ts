import { text, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { DocumentSheetV2 } from "../applications/document-sheet";
import type { RenderOptions } from "../applications/options";
import { TextEditor } from "../applications/text-editor";
import { button, fragment, h, iconButton, labelled, select } from "../core/dom";
import { CHANGE_TYPES, changesOf, type ActiveEffect } from "../documents/active-effect";
import type { Cards } from "../documents/cards";
import type { JournalEntry, Macro } from "../documents/library";
import type { RollTable } from "../documents/roll-table";
import { replaceParts } from "./panel";

class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { resizable: true, contentClasses: ["standard-form"] },
    position: { width: 560 },
  };

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    replaceParts(content, parts);
  }
}

function textRow(label: string, name: string, value: string): HTMLElement {
  return labelled(label, h("input", { type: "text", name, value }));
}

function saveFooter(...others: HTMLElement[]): HTMLElement {
  return h("footer", { class: "form-footer" }, others, h("button", { type: "submit" }, "Save Changes"));
}

export class ActiveEffectConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["active-effect-config"], form: { closeOnSubmit: true } };

  override _renderHTML(): Promise<HTMLElement[]> {
    const effect = this.document as ActiveEffect;
    const isV14 = runtime.generation >= 14;
    const path = isV14 ? "system.changes" : "changes";
    const kinds = CHANGE_TYPES.slice(0, isV14 ? undefined : -1).map((type, mode): [string, string] => [
      isV14 ? type : String(mode),
      type,
    ]);
    const rows = h("ol", { class: "changes plain" });
    const addRow = ({ key = "", type = "add", value = "" as unknown, phase = "initial" }, priority?: unknown): void => {
      const kind = { "data-part": isV14 ? "type" : "mode", "aria-label": "Change mode" };
      const row = h(
        "li",
        { class: "flexrow" },
        h("input", { type: "text", "data-part": "key", value: key, "aria-label": "Attribute key" }),
        select(kind, kinds, kinds.find(([, label]) => label === type)?.[0]),
        h("input", { type: "text", "data-part": "value", value: text(value), "aria-label": "Effect value" }),
        h("input", { type: "hidden", "data-part": "priority", "data-dtype": "Number", value: text(priority ?? "") }),
        isV14 &&
          select(
            { "data-part": "phase", "aria-label": "Phase" },
            [
              ["initial", "initial"],
              ["final", "final"],
            ],
            phase,
          ),
        iconButton("deleteChange", "Delete this change", "fa-trash", { onclick: () => renumber(() => row.remove()) }),
      );
      renumber(() => rows.append(row));
    };
    const renumber = (change: () => void): void => {
      change();
      for (const [index, row] of [...rows.children].entries()) {
        for (const input of row.querySelectorAll<HTMLInputElement>("[data-part]"))
          input.name = `${path}.${index}.${input.dataset.part}`;
      }
    };
    changesOf(effect).forEach((change, index) => addRow(change, effect.changes[index]!.priority));
    return Promise.resolve([
      textRow("Name", "name", effect.name),
      labelled("Suspended", h("input", { type: "checkbox", name: "disabled", checked: effect.disabled })),
      rows,
      saveFooter(button("addChange", "Add a change", { onclick: () => addRow({}) })),
    ]);
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: { object: Data }): Data {
    const data = super._processFormData(event, form, formData);
    const holder = (runtime.generation >= 14 ? (data.system ??= {}) : data) as Data;
    holder.changes = Object.values(holder.changes ?? {});
    return data;
  }
}

export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: "OBSERVER",
    position: { width: 720, height: 640 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const articles = pages.map(async (page) => {
      const html = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
      return h(
        "article",
        { class: "journal-entry-page", "data-page-id": page.id },
        page.title.show && h("h2", {}, page.name),
        page.type === "image" && h("img", { src: page.src, alt: page.name }),
        h("div", { class: "journal-page-content" }, fragment(html)),
      );
    });
    return h("div", { class: "journal-entry-pages scrollable", tabindex: 0 }, await Promise.all(articles));
  }

  override _postRender(_context: Data, { pageId }: RenderOptions): Promise<void> {
    this.setPosition();
    return Promise.resolve(this.element.querySelector(`[data-page-id="${text(pageId)}"]`)?.scrollIntoView());
  }
}

export class RollTableSheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    viewPermission: "OBSERVER",
    form: { submitOnChange: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as RollTable;
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(async (result, index) => {
      const range = [...new Set(result.range)].join("–");
      const editor = [
        h("input", { type: "hidden", name: `results.${index}._id`, value: result.id }),
        h("input", {
          type: "text",
          name: `results.${index}.description`,
          value: result.description,
          "aria-label": `Result ${range}`,
        }),
      ];
      const isTyped = this.isEditable && result.type === "text";
      return h(
        "tr",
        { "data-result-id": result.id },
        h("td", {}, range),
        h("td", {}, isTyped ? [result.name, editor] : fragment(await result.getHTML())),
      );
    });
    const next = (results.at(-1)?.range[1] ?? 0) + 1;
    const add = (): unknown => table.createEmbeddedDocuments("TableResult", [{ range: [next, next] }]);
    return [
      h(
        "div",
        { class: "standard-form" },
        textRow("Name", "name", table.name),
        textRow("Formula", "formula", table.formula),
        h("div", {}, fragment(await TextEditor.enrichHTML(table.description))),
      ),
      h("div", { class: "scrollable", tabindex: 0 }, h("table", {}, h("tbody", {}, await Promise.all(rows)))),
      h(
        "footer",
        { class: "form-footer" },
        this.isEditable && button("createResult", "Add a result", { onclick: add }),
        button("drawResult", "Draw", { onclick: () => table.draw() }),
      ),
    ];
  }

  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.element.querySelector("[data-action=drawResult]")?.removeAttribute("disabled");
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: { object: Data }): Data {
    const data = super._processFormData(event, form, formData);
    return { ...data, results: Object.values(data.results ?? {}) };
  }
}

export class MacroConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["macro-config"], form: { closeOnSubmit: true } };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { name, command } = this.document as Macro;
    return Promise.resolve([
      textRow("Name", "name", name),
      h("textarea", { name: "command", rows: 8, "aria-label": "Command" }, command),
      saveFooter(),
    ]);
  }
}

/** Lists a stack. Its cards are moved by the system, or by a macro. */
export class CardsConfig extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["cards-config"], viewPermission: "OBSERVER" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const stack = this.document as Cards;
    const rows = stack.cards.contents
      .sort((a, b) => a.sort - b.sort)
      .map(({ id, name, isHome, drawn }) =>
        h("li", { "data-card-id": id }, isHome && drawn ? `${name} (drawn)` : name),
      );
    return Promise.resolve([
      h("ol", { class: "cards scrollable", tabindex: 0 }, rows),
      h(
        "footer",
        { class: "form-footer" },
        button("shuffle", "Shuffle", { onclick: () => stack.shuffle() }),
        button("reset", "Recall", { onclick: () => stack.recall() }),
      ),
    ]);
  }
}
