import { LEVELS } from "../../common/constants";
import { TypeDataModel } from "../../common/model";
import type { Data } from "../../common/objects";
import type { ApplicationV2 } from "../applications/application";
import type { DocumentSheetV2 } from "../applications/document-sheet";
import { CONFIG } from "../core/config";
import { h, icon } from "../core/dom";
import { guarded } from "../core/hooks";
import { game, internal } from "../core/state";
import type { DocumentList } from "./collections";
import type { CompendiumCollection } from "./compendium";
import { importFromJSON } from "./import-json";
import type { Operation } from "./requests";
import { Document } from "./stored-document";
import type { User } from "./user";
import { fromUuid } from "./uuid";

export interface DragData {
  type?: string;
  uuid?: string;
  data?: Data;
}

/** Set by the user interface, which is built on documents and so can't be imported here. */
export const documentDialogs = {} as {
  create: (
    cls: typeof BaseDocument,
    data: Data,
    operation: Operation,
    options: { types?: string[] },
  ) => Promise<unknown>;
  delete: (document: BaseDocument) => Promise<unknown>;
};

const initializing = new WeakSet<object>();
const sheets = new WeakMap<object, DocumentSheetV2>();
const openApps = new WeakMap<object, Record<string, ApplicationV2>>();

/** The half of a document that is about the browser: preparation, events and windows. */
export class BaseDocument extends Document {
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data | undefined;

  static defaultName({ type }: { type?: string } = {}): string {
    const label = CONFIG[this.documentName].typeLabels[type ?? ""];
    return game.i18n.localize(label && game.i18n.has(label) ? label : this.metadata.label);
  }

  static createDialog(
    data: Data = {},
    operation: Operation = {},
    options: { types?: string[] } = {},
  ): Promise<unknown> {
    return documentDialogs.create(this.implementation, data, operation, options);
  }

  static async fromDropData({ uuid, data }: DragData): Promise<BaseDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop does not name a ${this.documentName}.`);
    if (document.pack && !document._stats.compendiumSource) document.updateSource({ "_stats.compendiumSource": uuid });
    return document;
  }

  get apps(): Record<string, ApplicationV2> {
    if (!openApps.has(this)) openApps.set(this, {});
    return openApps.get(this)!;
  }
  get collection(): DocumentList | undefined {
    return this.parent?.collections[this.collectionName] ?? this.compendium ?? game.collections.get(this.documentName);
  }
  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): DocumentSheetV2 | null {
    const cls = this._getSheetClass();
    if (cls && sheets.get(this)?.constructor !== cls) sheets.set(this, new cls({ document: this }));
    return sheets.get(this) ?? null;
  }

  _getSheetClass(): typeof DocumentSheetV2 | undefined {
    const registered = CONFIG[this.documentName].sheetClasses[this.type ?? "base"] ?? {};
    const chosen = registered[this.getFlag("core", "sheetClass") as string];
    const candidates = Object.values(registered);
    return (chosen ?? candidates.findLast((sheet) => sheet.default) ?? candidates.at(-1))?.cls;
  }

  canUserModify(user: User, action: string): boolean {
    const isOwnersRight = action === "update" || this.isEmbedded;
    return user.isGM || (isOwnersRight && this.testUserPermission(user, "OWNER"));
  }

  override _initialize(): void {
    initializing.add(this);
    super._initialize();
    initializing.delete(this);
    // A parent that is being built prepares its embedded documents itself, at the right moment.
    if (internal.documentsReady && !(this.parent && initializing.has(this.parent))) this._safePrepareData();
  }

  _safePrepareData(): void {
    guarded(`the preparation of ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    model(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return model(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return model(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return model(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    model(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Operation, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    model(this)?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    model(this)?._onDelete(options, userId);
  }

  // Each receives (parent, collection, documents, data or changes or ids, options, userId).
  _onCreateDescendantDocuments(...event: unknown[]): void {
    if ((event[4] as Operation).render !== false) this.render();
  }
  _onUpdateDescendantDocuments(...event: unknown[]): void {
    if ((event[4] as Operation).render !== false) this.render();
  }
  _onDeleteDescendantDocuments(...event: unknown[]): void {
    if ((event[4] as Operation).render !== false) this.render();
  }

  deleteDialog(): Promise<unknown> {
    return documentDialogs.delete(this);
  }

  async importFromJSON(json: string): Promise<this> {
    await importFromJSON(this, json);
    return this;
  }

  toDragData(): DragData {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  toAnchor({ name = this.name, classes = [] }: { name?: string; classes?: string[] } = {}): HTMLAnchorElement {
    const data = { "data-link": true, "data-uuid": this.uuid, "data-id": this.id, "data-type": this.documentName };
    const attributes = { class: ["content-link", ...classes].join(" "), draggable: "true", "data-pack": this.pack };
    return h("a", { ...attributes, ...data }, icon("fa-file-lines"), name);
  }

  _onClickDocumentLink(_event: Event): unknown {
    return this.sheet?.render({ force: true });
  }
}

function model({ system }: BaseDocument): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}
