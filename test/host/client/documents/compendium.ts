import { isPackLocked, packLevel, type PackConfig } from "../../common/access";
import { Collection } from "../../common/collection";
import { LEVELS } from "../../common/constants";
import type { Source } from "../../common/hierarchy";
import type { ModelContext } from "../../common/model";
import { equals, getProperty, setProperty, type Data } from "../../common/objects";
import { indexEntry, type PackMetadata, type PackSummary } from "../../common/protocol";
import type { ApplicationV2 } from "../applications/application";
import { connection } from "../core/connection";
import { game } from "../core/state";
import { DocumentCollection, loadAll, loadEntry } from "./collections";
import type { BaseDocument } from "./document";
import type { Folder } from "./library";
import type { Level } from "./stored-document";
import type { User } from "./user";

class CompendiumFolderCollection extends DocumentCollection<Folder> {
  constructor(
    readonly pack: CompendiumCollection,
    readonly _source: Source[],
  ) {
    super("Folder");
  }

  override createDocument(data: Data, context: ModelContext = {}): Folder {
    return super.createDocument(data, { ...context, pack: this.pack.collection });
  }
}

/** Holds an index of a pack, and only those documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly _source: Source[] = [];
  readonly index = new Collection<Source>();
  readonly metadata: PackMetadata;
  readonly folders: CompendiumFolderCollection;
  declare applicationClass: new (options: Data) => ApplicationV2;

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type);
    this.metadata = metadata;
    this.folders = new CompendiumFolderCollection(this, folders);
    loadAll(this.folders);
    for (const entry of index) addToIndex(this, entry);
  }

  static async createCompendium({
    label,
    type,
    name,
  }: Pick<PackMetadata, "label" | "type"> & { name?: string }): Promise<CompendiumCollection> {
    name ||= label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    await connection.request({ type: "createPack", metadata: { name, label, type } });
    return game.packs.get(`world.${name}`)!;
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get config(): NonNullable<PackConfig> {
    return allConfig()[this.collection] ?? {};
  }
  get locked(): boolean {
    return isPackLocked(this.metadata, this.config);
  }
  get ownership(): Record<string, string> {
    return this.config.ownership ?? this.metadata.ownership;
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(this.metadata, this.config, user.role);
  }

  testUserPermission(user: User, permission: Level): boolean {
    return user.isGM || this.getUserLevel(user) >= (typeof permission === "string" ? LEVELS[permission] : permission);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  override createDocument(data: Data, context: ModelContext = {}): BaseDocument {
    return super.createDocument(data, { ...context, pack: this.collection });
  }

  /** Extra fields come from the stored data as it is, with no migration and no defaults. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length
      ? await connection.request<Source[]>({ type: "readPack", pack: this.collection })
      : []) {
      const entry = addToIndex(this, indexEntry(source));
      for (const path of fields)
        if (getProperty(source, path) !== undefined) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<BaseDocument | null> {
    if (!this.has(id)) await this.#load([id]);
    return this.get(id) ?? null;
  }

  async getDocuments(query: Data = {}): Promise<BaseDocument[]> {
    await this.#load();
    const matches = ({ _source }: BaseDocument): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const options = key.endsWith("__in") ? (wanted as unknown[]) : [wanted];
        return options.some((option) => equals(option, getProperty(_source, key.replace(/__in$/, ""))));
      });
    return this.index.contents.flatMap(({ _id }) => this.get(_id) ?? []).filter(matches);
  }

  async importDocument(document: BaseDocument): Promise<BaseDocument | undefined> {
    const data = { ...document.toObject(), folder: null };
    return (await this.documentClass.createDocuments([data], { pack: this.collection }))[0];
  }

  async configure(config: PackConfig): Promise<void> {
    const all = { ...allConfig(), [this.collection]: { ...this.config, ...config } };
    await game.settings.set("core", "compendiumConfiguration", all);
  }

  async deleteCompendium(): Promise<this> {
    await connection.request({ type: "deletePack", pack: this.collection });
    return this;
  }

  override render(force = false): void {
    if (force && !this.apps.length) this.apps.push(new this.applicationClass({ collection: this }));
    for (const app of this.apps) void app.render({ force });
  }

  #load(ids?: string[]): Promise<void> {
    return connection.request({ type: "readPack", pack: this.collection, ids }, (sources) => {
      for (const source of sources as Source[]) {
        if (!this.has(source._id) && !this.invalidDocumentIds.has(source._id))
          loadEntry(this, this._source.push(source) - 1);
      }
    });
  }
}

function allConfig(): Record<string, PackConfig> {
  return game.settings.get("core", "compendiumConfiguration") as Record<string, PackConfig>;
}

export function addToIndex(pack: CompendiumCollection, entry: Source): Source {
  const merged = { ...pack.index.get(entry._id), ...entry, uuid: pack.getUuid(entry._id) };
  pack.index.set(entry._id, merged);
  return merged;
}
