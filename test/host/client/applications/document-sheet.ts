import { guess } from "../../common/guesses";
import { expandObject, getProperty, mergeObject, text, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { isSubclass } from "../../common/utils";
import { CONFIG } from "../core/config";
import { game } from "../core/state";
import type { BaseDocument } from "../documents/document";
import type { Level } from "../documents/stored-document";
import { ApplicationV2 } from "./application";
import { FilePicker } from "./file-picker";
import type { AppOptions, RenderOptions } from "./options";

type Submitted = { object: Data };

export class DocumentSheetV2 extends ApplicationV2 {
  declare readonly options: AppOptions & { document: BaseDocument; viewPermission: Level; editPermission: Level };

  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitSheet },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const { uuid } = options.document as BaseDocument;
    return {
      ...super._initializeApplicationOptions(options),
      uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}`,
    };
  }

  get document(): BaseDocument {
    return this.options.document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName].typeLabels[type] ?? "";
    return `${game.i18n.localize(game.i18n.has(label) ? label : `DOCUMENT.${documentName}`)}: ${name}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options, "renderData.name")) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return Object.assign(await super._prepareContext(options), own);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    // Even those that only change the tab.
    const disablesButtons = runtime.generation >= 14 === guess("onlyV14DisablesButtons");
    const controls = (this.window.content ?? this.element).querySelectorAll(
      `${disablesButtons ? "button, fieldset, " : ""}input, select, textarea, prose-mirror`,
    );
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: Submitted): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: Submitted, updateData?: Data): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data, options: Data = {}): Promise<void> {
    await this.document.update(submitData, options);
  }
}

async function submitSheet(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: Submitted,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...updateOptions } = options;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData as Data),
    updateOptions,
  );
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (target.localName !== "img" || !path)
    throw new Error("The editImage action is available only for <img data-edit>.");
  if (!this.isEditable) return;
  const current = text(getProperty(this.document._source, path) ?? "");
  await new FilePicker({ current, callback: (file) => this.submit({ updateData: { [path]: file } }) }).browse();
}

interface Registration {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

export class DocumentSheetConfig {
  static registerSheet(
    cls: typeof BaseDocument,
    scope: string,
    sheet: typeof DocumentSheetV2,
    options: Registration = {},
  ): void {
    // A V1 sheet can be named, but the host can't show it.
    if (!isSubclass(sheet, DocumentSheetV2)) return console.warn(`Skipped ${sheet.name}: it is not a DocumentSheetV2.`);
    const id = `${scope}.${sheet.name}`;
    for (const type of options.types ?? typesOf(cls)) {
      const registered = (CONFIG[cls.documentName].sheetClasses[type] ??= {});
      registered[id] = { id, cls: sheet, label: options.label ?? id, default: !!options.makeDefault };
    }
  }

  static unregisterSheet(
    cls: typeof BaseDocument,
    scope: string,
    sheet: { name: string },
    { types }: Registration = {},
  ): void {
    for (const type of types ?? typesOf(cls))
      delete CONFIG[cls.documentName].sheetClasses[type]?.[`${scope}.${sheet.name}`];
  }
}

function typesOf({ TYPES }: typeof BaseDocument): string[] {
  // An inert document class has no types.
  return TYPES?.length ? TYPES : ["base"];
}
