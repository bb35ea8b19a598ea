import { isPackLocked, packLevel, type PackConfig } from "../common/access";
import { applyChanges } from "../common/changes";
import { LEVELS } from "../common/constants";
import { adoptChild, syntheticSource } from "../common/delta";
import { guess } from "../common/guesses";
import { childrenOf, COLLECTIONS, embeddedIn, isDocumentName, walkSources } from "../common/hierarchy";
import type { DocumentName, Source } from "../common/hierarchy";
import { deepClone, isPlain, text, type Data } from "../common/objects";
import {
  applyWrite,
  indexEntry,
  type PackMetadata,
  type PackSummary,
  type Write,
  type Written,
} from "../common/protocol";
import { coreVersion, type Generation } from "../common/runtime";
import { isValidId, randomID } from "../common/utils";
import { isAllowed, isGM, type Located } from "./permissions";
import type { WorldData } from "./store";
import { DEFAULT_PACK_OWNERSHIP, type Pack, type System } from "./system";

/** The authority on a world's documents. Like Foundry's server, it never runs the system's code. */
export class World {
  constructor(
    readonly data: WorldData,
    readonly system: System,
    readonly generation: Generation,
    readonly opposite: readonly string[] = [],
  ) {}

  get users(): Source[] {
    return this.#list("User");
  }

  get packs(): Pack[] {
    const shipped = Object.fromEntries(this.system.packs.map((pack) => [pack.metadata.id, pack]));
    return Object.values({ ...shipped, ...this.data.packs });
  }

  pack(id: string): Pack {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium ${id} does not exist.`);
    return pack;
  }

  createPack(user: Source, { name, label, type }: Pick<PackMetadata, "name" | "label" | "type">): Pack {
    const id = `world.${name}`;
    if (!isGM(user)) throw new Error(`User ${text(user.name)} lacks permission to create a compendium.`);
    if (!/^[\w-]+$/.test(name) || !label || !isDocumentName(type)) {
      throw new Error("A compendium needs a label, a document type and a name of letters, digits and dashes.");
    }
    if (id in this.data.packs) throw new Error(`The compendium ${id} already exists.`);
    const origin = { packageType: "world", packageName: "world", system: this.system.manifest.id } as const;
    const metadata = { id, name, label, type, ...origin, ownership: DEFAULT_PACK_OWNERSHIP, flags: {} };
    return (this.data.packs[id] = { metadata, documents: [], folders: [] });
  }

  deletePack(user: Source, id: string): void {
    if (!isGM(user) || this.pack(id).metadata.packageType !== "world") {
      throw new Error(`User ${text(user.name)} lacks permission to delete the compendium ${id}.`);
    }
    delete this.data.packs[id];
  }

  /** Checks every entry, then applies them all. Throws, changing nothing, if one is refused. */
  write(user: Source, write: Write): Written {
    const { action, documentName } = write;
    if (write.pack) this.#openPack(user, write.pack);
    const { chain, list } = this.#locate(write);
    const taken = new Set<string>();
    for (const entry of write.entries) {
      const stored = list.findLast((source) => source._id === entry._id);
      const place = chain.length ? ` in parent ${chain.at(-1)!.name} [${chain.at(-1)!.source._id}]` : "";
      const subject = `${documentName} [${entry._id}]${place}`;
      if (!isValidId(entry._id)) throw new Error(`${subject} does not have a valid id.`);
      const isReplaced = !chain.length && guess("takenIdReplaces", this.opposite);
      if (action === "create" && ((stored && !isReplaced) || taken.has(entry._id)))
        throw new Error(`${subject} already exists.`);
      if (action !== "create" && !stored) throw new Error(`${subject} does not exist.`);
      taken.add(entry._id);
      const allowed = isAllowed({
        user,
        action,
        chain: [...chain, { name: documentName, source: stored ?? entry }],
        changes: action === "update" ? entry : {},
        actor: (id) => this.#actor(id),
        manifest: this.system.manifest,
        generation: this.generation,
        opposite: this.opposite,
      });
      if (!allowed) throw new Error(`User ${text(user.name)} lacks permission to ${action} ${subject}`);
    }
    for (const entry of write.entries) this.#stamp(user, write, entry, list);
    applyWrite(list, deepClone(write));
    return { ...write, userId: user._id, delta: this.#updateDelta(chain, write) };
  }

  #list(name: DocumentName): Source[] {
    const list = this.data.collections[COLLECTIONS[name]];
    if (!list) throw new Error(`${name} documents need a parent.`);
    return list;
  }

  #actor(id: unknown): Source | undefined {
    return this.#list("Actor").find((actor) => actor._id === id);
  }

  #openPack(user: Source, id: string): void {
    const pack = this.pack(id);
    const setting = this.#list("Setting").findLast(({ key }) => key === "core.compendiumConfiguration");
    const config = setting && (JSON.parse(text(setting.value)) as Record<string, PackConfig>)[id];
    if (isPackLocked(pack.metadata, config)) throw new Error(`The compendium ${id} is locked.`);
    if (packLevel(pack.metadata, config, Number(user.role)) < LEVELS.OWNER) {
      throw new Error(`User ${text(user.name)} lacks permission to change the compendium ${id}.`);
    }
    this.data.packs[id] ??= deepClone(pack);
  }

  /** The ancestors that a write names, and the list that it changes. */
  #locate({ parent, pack, documentName }: Write): { chain: Located[]; list: Source[] } {
    const chain: Located[] = [];
    const listOf = (name: DocumentName): Source[] => {
      const owner = chain.at(-1);
      if (!owner && !pack) return this.#list(name);
      if (!owner && name === "Folder") return this.pack(pack!).folders;
      if (!owner && name === this.pack(pack!).metadata.type) return this.pack(pack!).documents;
      if (owner?.name === "Token" && name === "Actor") {
        const base = this.#actor(owner.source.actorId);
        return base ? [syntheticSource(base, (owner.source.delta ??= {}) as Data)] : [];
      }
      if (!embeddedIn(owner?.name).includes(name)) throw new Error(`${owner?.name ?? pack} can't hold a ${name}.`);
      return childrenOf(owner!.source, name);
    };
    for (const [name, id] of parent) {
      const source = listOf(name).find(({ _id }) => _id === id);
      if (!source) throw new Error(`The parent ${name} [${id}] does not exist.`);
      chain.push({ name, source });
    }
    return { chain, list: listOf(documentName) };
  }

  #stamp(user: Source, { action, documentName }: Write, entry: Source, list: Source[]): void {
    const { id: systemId, version: systemVersion } = this.system.manifest;
    const versions = { coreVersion: coreVersion(this.generation), systemId, systemVersion };
    const stats = { ...versions, modifiedTime: Date.now(), lastModifiedBy: user._id };
    if (action === "update" && list.findLast(({ _id }) => _id === entry._id)?._stats) {
      entry._stats = { ...(entry._stats as Data), ...stats };
    }
    if (action !== "create") return;
    if (isPlain(entry.ownership)) entry.ownership[user._id] ??= LEVELS.OWNER;
    walkSources(documentName, entry, (_, source) => {
      source._id ??= randomID();
      if (isPlain(source._stats)) Object.assign(source._stats, stats, { createdTime: stats.modifiedTime });
    });
  }

  /** A write to an unlinked token's actor is kept in the token. */
  #updateDelta(chain: Located[], { documentName, entries }: Write): Data | undefined {
    const [token, actor, item] = chain.slice(1);
    if (token?.name !== "Token") return undefined;
    const delta = token.source.delta as Data;
    const base = this.#actor(token.source.actorId)!;
    for (const { _id, _stats, ...changes } of entries) {
      if (actor) adoptChild(delta, base, actor.source, item?.name ?? documentName, item?.source._id ?? _id);
      else {
        const updated = applyChanges(syntheticSource(base, delta), changes, "Actor") as Source;
        for (const name of embeddedIn("Actor")) {
          for (const child of childrenOf(changes, name)) adoptChild(delta, base, updated, name, child._id);
          delete changes[COLLECTIONS[name]];
        }
        applyChanges(delta, changes);
      }
    }
    return delta;
  }
}

export function summarize({ metadata, documents, folders }: Pack): PackSummary {
  return { metadata, index: documents.map(indexEntry), folders };
}
