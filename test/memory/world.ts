import { localizeWhole, SCHEMA_VERSION, type WritableWorld } from "../../src/engine/index.ts";
import { applyChanges } from "../host/common/changes.ts";
import { adoptChild } from "../host/common/delta.ts";
import { childrenOf, COLLECTIONS, type DocumentName, WORLD_DOCUMENTS } from "../host/common/hierarchy.ts";
import { expandObject, getProperty } from "../host/common/objects.ts";
import { makeDocument, MemoryCollection, type MemoryDoc } from "./documents.ts";
import { plainText } from "./html.ts";
import { DiceCup, Random } from "./random.ts";
import { completeSource } from "./sources.ts";
import { foundryLayer, games, modelOf, packSources } from "./system.ts";
import { onTheWire } from "./wire.ts";

/** The engine's World in memory, on the real data models. test/memory/contract.ts holds it to Foundry's. */
export class MemoryWorld implements WritableWorld {
  time = 0;
  format = SCHEMA_VERSION;
  readonly secondsPerRound = 0;
  readonly today = new Date("2026-01-15T12:00:00Z");
  readonly settings = new Map<string, unknown>();
  readonly random: Random;
  /** The applier's dice. */
  cup: DiceCup;
  /** Called after each change to a fight or to the time, as Foundry's hooks would be. */
  onTick: (joined?: MemoryDoc, ended?: MemoryDoc) => void = () => {};

  /** Told of each document of the world's own that is made, changed or deleted, or in which anything is. */
  onWrite: (uuid: string) => void = () => {};
  readonly #collections = new Map(WORLD_DOCUMENTS.map((name) => [name as string, new MemoryCollection()]));
  /** The same documents, since most that are asked for are the world's own. */
  readonly #byUuid = new Map<string, MemoryDoc>();
  readonly #fromPacks = new Map<string, MemoryDoc>();
  #created = 0;

  constructor(seed = 1) {
    this.random = new Random(seed);
    this.cup = new DiceCup(this.random);
  }

  get activeScene() {
    return this.all("Scene").find(({ active }) => active);
  }

  get hasActiveGm(): boolean {
    return this.all("User").some(({ isGM, active }) => isGM && active);
  }

  all(documentName: string): any[] {
    return this.#collections.get(documentName)!.contents;
  }

  find(uuid: string | undefined): any {
    const own = this.#byUuid.get(uuid!);
    if (own) return own;
    const parts = uuid?.split(".") ?? [];
    let found = this.#collections.get(parts[0]!)?.get(parts[1]!);
    for (let at = 2; found && at < parts.length; at += 2) {
      const isOwnActor = parts[at] === "Actor" && found.actor?.token === found && found.actor.id === parts[at + 1];
      found = isOwnActor ? found.actor : found[COLLECTIONS[parts[at]!]]?.get(parts[at + 1]);
    }
    return found ?? null;
  }

  async load(uuid: string): Promise<any> {
    const entry = packSources.get(uuid);
    if (!entry) return this.find(uuid);
    const name = entry.documentName as DocumentName;
    const build = () => makeDocument(this, name, this.#complete(name, entry.source), null, entry.pack).prepare();
    return this.#fromPacks.get(uuid) ?? this.#fromPacks.set(uuid, build()).get(uuid);
  }

  packEntries(type: string) {
    const entries = [...packSources].filter(([, each]) => each.documentName === "Item" && each.source.type === type);
    return entries.map(([uuid, { source }]) => ({ uuid, name: source.name }));
  }

  setting({ key, default: usual }): any {
    return this.settings.has(key) ? this.settings.get(key) : usual;
  }

  newId(): string {
    return this.random.id();
  }

  statusName(id: string): string {
    const owner = [...games.values()].find(({ statuses }) => statuses.some((status) => status.id === id));
    return owner
      ? localizeWhole(`SORCERIES.${owner.id}.statuses.${id}`)
      : ({ sleep: "Asleep" }[id] ?? id[0]!.toUpperCase() + id.slice(1));
  }

  readonly plainText = plainText;

  dataForCopy(document: any) {
    const { _id, _key, folder, sort, ownership, ...source } = document.toObject();
    return document.pack ? { ...source, _stats: { ...source._stats, compendiumSource: document.uuid } } : source;
  }

  upgradeSystem(type: string, system: any) {
    const model = modelOf("Actor", type) ?? modelOf("Item", type);
    return model ? foundryLayer.upgradedCopy(model, system) : system;
  }

  /** Puts saved documents in as they are, with none of the models' hooks. */
  restore(documentName: DocumentName, sources: object[]): void {
    for (const source of sources) this.#add(makeDocument(this, documentName, this.#complete(documentName, source)));
  }

  async create(documentName: any, parent: any, sources: any[]): Promise<void> {
    const keep = this.#keepingTurn(parent);
    for (const given of sources) {
      const source = this.#complete(documentName, given);
      source._stats.createdTime = ++this.#created;
      const document = makeDocument(this, documentName, source, parent).prepare();
      if (this.find(document.uuid)) throw new Error(`There is a ${document.uuid} already.`);
      if ((await document.system?._preCreate?.(source, {}, {})) === false) continue;
      if (parent) this.#changeChildren(parent, documentName, source._id, (list) => list.push(source));
      else this.#add(document);
      if (documentName === "Combatant") this.onTick(this.find(document.uuid));
    }
    keep();
  }

  async update(updates: any[], { keepTurn }: { keepTurn?: number } = {}): Promise<void> {
    const keep = this.#keepingTurn(updates[0]?.document.parent);
    for (const { document, changes } of updates) await this.#updateOne(document, expandObject(onTheWire(changes)));
    keep(keepTurn);
  }

  /** As in the test host: whoever's turn it is keeps it when the order changes, and passes it on if they leave. */
  #keepingTurn(combat: any): (place?: number) => void {
    const waiting = combat?.documentName === "Combat" && combat.turn !== null ? combat.turns.slice(combat.turn) : [];
    return (place) => {
      if (waiting.length === 0) return;
      const acting = waiting.find(({ id }) => combat.combatants.get(id));
      combat.turn = combat._source.turn = place ?? Math.max(0, combat.turns.indexOf(acting));
      this.onWrite(combat.uuid);
    };
  }

  async #updateOne(document: MemoryDoc, changes: any): Promise<void> {
    if ((await document.system?._preUpdate?.(changes, {}, {})) === false) return;
    const { parent, documentName, id } = document;
    // It throws for a value that the schema refuses, before anything has changed.
    if (changes.system && document.system?.validate) document.system.validate({ changes: changes.system });
    if (documentName === "Actor" && changes.name && document.prototypeToken.name === document.name && !parent) {
      changes.prototypeToken = { name: changes.name, ...changes.prototypeToken };
    }
    if (documentName === "Actor" && parent) applyChanges((parent._source.delta ??= {}), changes);
    else applyChanges(document._source, changes, documentName);
    if (parent && documentName !== "Actor") this.#changeChildren(parent, documentName, id, () => {});
    else this.#refresh(document);
    if (documentName === "Combat") this.onTick();
  }

  async delete(documents: any[]): Promise<void> {
    const keep = this.#keepingTurn(documents[0]?.parent);
    for (const { parent, documentName, id } of documents) {
      const without = (list) =>
        list.splice(
          list.findIndex(({ _id }) => _id === id),
          1,
        );
      if (parent) this.#changeChildren(parent, documentName, id, without);
      else this.#remove(documentName, id);
      if (documentName === "Combat")
        this.onTick(
          undefined,
          documents.find((each) => each.id === id),
        );
    }
    keep();
  }

  async setStatus(actor: any, id: string, isOn: boolean): Promise<void> {
    await this.delete(actor.effects.contents.filter(({ _source }) => String(_source.statuses) === id));
    if (isOn) await this.create("ActiveEffect", actor, [{ name: this.statusName(id), statuses: [id] }]);
  }

  async setSetting(key: string, value: unknown): Promise<void> {
    this.settings.set(key, onTheWire(value));
  }

  async advanceTime(seconds: number): Promise<void> {
    this.time += seconds;
    this.onTick();
  }

  /** The id of the user whose tab is writing. */
  author = "";

  createCard({ id, system, roll, ...envelope }: any): Promise<void> {
    const source = {
      _id: id,
      type: "card",
      author: this.author,
      system,
      rolls: roll ? [roll] : [],
      ...messageData(envelope),
    };
    return this.create("ChatMessage", null, [source]);
  }

  updateCard(card: any, { system, envelope }: any): Promise<void> {
    return this.update([{ document: card, changes: { system, ...(envelope && messageData(envelope)) } }]);
  }

  async throwUnseen(thrown: any) {
    return this.cup.throw(thrown);
  }

  #complete(documentName: DocumentName, source: object) {
    return completeSource(documentName, source, () => this.newId());
  }

  #add(document: MemoryDoc): void {
    this.#collections.get(document.documentName)!.members.set(document.id, document);
    this.#byUuid.set(document.uuid, document);
    this.#refresh(document);
  }

  #remove(documentName: DocumentName, id: string): void {
    this.#collections.get(documentName)!.members.delete(id);
    this.#byUuid.delete(`${documentName}.${id}`);
    this.onWrite(`${documentName}.${id}`);
    if (documentName === "Actor") this.#refreshTokensOf(id);
  }

  /** What an unlinked token's actor holds is kept in the token. */
  #changeChildren(parent: MemoryDoc, name: DocumentName, id: string, change: (list: any[]) => unknown): void {
    change(childrenOf(parent._source, name));
    const isInItem = parent.documentName === "Item" && parent.parent;
    const [actor, kind, child] = isInItem ? [parent.parent!, "Item" as const, parent.id] : [parent, name, id];
    const token = actor.documentName === "Actor" && actor.parent;
    if (token) adoptChild((token._source.delta ??= {}), token.baseActor._source, actor._source, kind, child);
    this.#refresh(actor);
  }

  #refresh(document: MemoryDoc): void {
    if (document.parent && document.documentName !== "Token") return this.#refresh(document.parent);
    document.prepare();
    this.onWrite((document.parent ?? document).uuid);
    if (document.documentName === "Actor") this.#refreshTokensOf(document.id);
  }

  #refreshTokensOf(actorId: string): void {
    const tokens = this.all("Scene").flatMap((scene) => scene.tokens.contents);
    for (const token of tokens) if (token.actorId === actorId && !token.actorLink) this.#refresh(token);
  }

  /** A document's property as plain data, or `null`. */
  read(uuid: string, path: string): any {
    const value = getProperty(this.find(uuid) ?? {}, path);
    return value instanceof Set ? [...value] : onTheWire(value ?? null);
  }
}

function messageData({ speaker, title, whisper, blind }: any) {
  return { speaker: { actor: speaker.actor?.id ?? null, alias: speaker.alias }, content: title, whisper, blind };
}
