// The engine's documents, over plain sources. `system` is an instance of the real data model.
import { OWNERSHIP } from "../../src/engine/index.ts";
import { applyChanges } from "../host/common/changes.ts";
import { syntheticSource } from "../host/common/delta.ts";
import { childrenOf, COLLECTIONS, type DocumentName, embeddedIn } from "../host/common/hierarchy.ts";
import { deepClone, equals, expandObject } from "../host/common/objects.ts";
import { applyEffects } from "./effects.ts";
import { modelOf } from "./system.ts";

export class MemoryCollection {
  readonly members = new Map<string, any>();

  get contents(): any[] {
    return [...this.members.values()];
  }

  get size(): number {
    return this.members.size;
  }

  get(id: string): any {
    return this.members.get(id);
  }
}

/** The stored values that a document also shows as its own. */
const PLAIN = new Set([
  "name",
  "type",
  "img",
  "sort",
  "_stats",
  "prototypeToken",
  "texture",
  "hidden",
  "actorId",
  "actorLink",
  "active",
  "round",
  "turn",
  "initiative",
  "formula",
  "range",
  "description",
  "drawn",
  "whisper",
  "blind",
  "x",
  "y",
  "width",
  "height",
  "padding",
  "grid",
]);

export class MemoryDoc {
  [key: string]: any;
  /** The data that its model was built on, and what that held then. */
  #modelled: unknown;
  #stored: unknown;

  constructor(
    readonly world: any,
    readonly documentName: DocumentName,
    public _source: any,
    readonly parent: MemoryDoc | null = null,
    readonly pack: string | null = parent?.pack ?? null,
  ) {
    this.id = _source._id;
    this.uuid = [parent?.uuid ?? (pack && `Compendium.${pack}`), documentName, this.id].filter(Boolean).join(".");
    for (const name of embeddedIn(documentName)) this[COLLECTIONS[name]] = new MemoryCollection();
  }

  /** Works everything out again from the source. A document within it that is still there stays the same object. */
  prepare(): this {
    for (const key in this._source) if (PLAIN.has(key)) this[key] = this._source[key];
    for (const name of embeddedIn(this.documentName)) {
      const { members } = this[COLLECTIONS[name]];
      const children = childrenOf(this._source, name).map((source) =>
        Object.assign(members.get(source._id) ?? makeDocument(this.world, name, source, this), { _source: source }),
      );
      members.clear();
      for (const child of children) members.set(child.id, child.prepare());
    }
    // Building a model is slow, and an actor's items are prepared again whenever it is. An actor's hangs on them.
    const { system } = this._source;
    const isActor = this.documentName === "Actor";
    if (this.system && this.#modelled === system && equals(this.#stored, system)) return this;
    const Model = modelOf(this.documentName, this.type);
    this.system = Model ? new Model(system, { parent: this }) : system;
    this.system?.prepareBaseData?.();
    if (isActor) this.statuses = applyEffects(this);
    this.system?.prepareDerivedData?.();
    if (!isActor) [this.#modelled, this.#stored] = [system, deepClone(system)];
    return this;
  }

  toObject(): any {
    return deepClone(this._source);
  }

  updateSource(changes: object): void {
    applyChanges(this._source, expandObject(changes));
  }

  testUserPermission(user: any, level: keyof typeof OWNERSHIP): boolean {
    if (user.isGM) return true;
    if (this.pack) return OWNERSHIP[level] <= OWNERSHIP.OBSERVER;
    if (this.parent && this.documentName !== "Actor") return this.parent.testUserPermission(user, level);
    const { ownership = {} } = this._source;
    return (ownership[user.id] ?? ownership.default ?? OWNERSHIP.NONE) >= OWNERSHIP[level];
  }
}

class MemoryActor extends MemoryDoc {
  get token() {
    return this.parent;
  }

  get hasPlayerOwner(): boolean {
    return this.world.all("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}

class MemoryItem extends MemoryDoc {
  get actor() {
    return this.parent;
  }
}

class MemoryToken extends MemoryDoc {
  #own: MemoryDoc | undefined;

  get baseActor() {
    return this.world.find(`Actor.${this.actorId}`);
  }

  get actor() {
    return this.actorLink || !this.baseActor ? this.baseActor : this.#own;
  }

  override prepare(): this {
    super.prepare();
    if (this.actorLink || !this.baseActor) return this;
    const source = syntheticSource(this.baseActor._source, this._source.delta ?? {});
    this.#own = Object.assign(this.#own ?? makeDocument(this.world, "Actor", source, this), {
      _source: source,
    }).prepare();
    return this;
  }
}

class MemoryCombat extends MemoryDoc {
  get started(): boolean {
    return this.round > 0;
  }

  get turns(): any[] {
    const place = ({ initiative }) => initiative ?? -Number.MAX_VALUE;
    return this.combatants.contents.toSorted((a, b) => place(b) - place(a) || (a.id > b.id ? 1 : -1));
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
}

class MemoryCombatant extends MemoryDoc {
  get actor() {
    const { sceneId, tokenId, actorId } = this._source;
    return this.world.find(`Scene.${sceneId}.Token.${tokenId}`)?.actor ?? this.world.find(`Actor.${actorId}`);
  }
}

class MemoryUser extends MemoryDoc {
  active = false;

  get isGM(): boolean {
    return this._source.role >= 3;
  }

  get character() {
    return this.world.find(`Actor.${this._source.character}`);
  }
}

class MemoryMessage extends MemoryDoc {
  get author() {
    return this.world.find(`User.${this._source.author}`);
  }
}

const CLASSES = {
  Actor: MemoryActor,
  ChatMessage: MemoryMessage,
  Combat: MemoryCombat,
  Combatant: MemoryCombatant,
  Item: MemoryItem,
  Token: MemoryToken,
  User: MemoryUser,
};

/** It must be prepared before it is read. */
export function makeDocument(
  world: any,
  name: DocumentName,
  source: any,
  parent: MemoryDoc | null = null,
  pack?: string,
) {
  return new (CLASSES[name] ?? MemoryDoc)(world, name, source, parent, pack) as MemoryDoc;
}
