import { guess } from "../../common/guesses";
import { mistake, runtime } from "../../common/runtime";
import { cleanHTML, fragment, h, icon } from "../core/dom";

/** A plain editable box with the outward behaviour of Foundry's editor. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  #saved: string | undefined;
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;
  #page: Document | undefined;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get value(): string {
    return this.#editor ? asParagraphs(this.#editor) : (this.#saved ?? this.getAttribute("value") ?? "");
  }
  set value(value: string) {
    this.#saved = value;
    if (this.#editor) this.#show(true);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  connectedCallback(): void {
    const hasChangedWindow = this.#page !== undefined && this.#page !== this.ownerDocument;
    this.#page = this.ownerDocument;
    if (hasChangedWindow) return;
    // Being moved within a window builds it again, from the text that was last saved.
    this.#enriched ??= this.innerHTML;
    this.#saved ??= this.value;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  disconnectedCallback(): void {
    const savesWhenRemoved = runtime.generation >= 14 === guess("onlyV14EditorSaves");
    if (savesWhenRemoved && this.#editor) this.#save(new Event("remove"));
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
    for (const button of this.querySelectorAll("button")) button.disabled = disabled;
  }

  #show(isEditing: boolean): void {
    const control = (attributes: object, label: string, glyph: string, onclick: (event: Event) => void): HTMLElement =>
      h("button", { type: "button", "aria-label": label, ...attributes, onclick }, icon(glyph));
    this.classList.toggle("active", isEditing);
    this.classList.toggle("inactive", !isEditing);
    if (isEditing) {
      if (this.hasAttribute("document-uuid") && !this.dataset.documentUuid)
        mistake("A <prose-mirror> has no data-document-uuid, so it may not find its document.");
      const role = { role: "textbox", "aria-multiline": "true", "aria-label": this.ariaLabel ?? "Text" };
      const onkeydown = (event: KeyboardEvent): unknown =>
        event.key === "s" && (event.ctrlKey || event.metaKey) && this.#save(event);
      this.#editor = h(
        "div",
        { class: "editor-content ProseMirror", ...role, onkeydown },
        fragment(cleanHTML(this.#saved!)),
      );
      const save = control({ class: "icon", "data-action": "save" }, "Save the text", "fa-floppy-disk", (event) =>
        this.#save(event),
      );
      this.replaceChildren(
        h("div", { class: "editor-menu" }, save),
        h("div", { class: "editor-container" }, this.#editor),
      );
    } else {
      this.#editor = undefined;
      const edit = control({ class: "icon toggle" }, "Edit the text", "fa-pen-to-square", () => {
        this.#show(true);
        this.#editor?.focus();
        this.dispatchEvent(new Event("open", { bubbles: true }));
      });
      this.replaceChildren(h("div", { class: "editor-content" }, fragment(this.#enriched!)), edit);
    }
    this.formDisabledCallback(this.matches(":disabled"));
  }

  #save(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    const isChanged = this.value !== this.#saved;
    this.#saved = this.value;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#show(false);
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.#editor) this.dispatchEvent(new Event("close"));
  }
}

function asParagraphs(editor: HTMLElement): string {
  if (!editor.textContent && !editor.querySelector("img, hr")) return "";
  return editor.querySelector("p, div, h1, h2, h3, ul, ol, table, section")
    ? editor.innerHTML
    : `<p>${editor.innerHTML}</p>`;
}
