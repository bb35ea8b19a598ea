import { unwrap } from "../../common/fields/simple";
import { COLLECTIONS, type Source } from "../../common/hierarchy";
import { deepClone, mergeObject, setProperty, type Data } from "../../common/objects";
import { game, internal } from "../core/state";
import { DocumentCollection } from "./collections";
import type { Combat } from "./combat";
import type { CompendiumCollection } from "./compendium";
import { BaseDocument } from "./document";
import type { Operation } from "./requests";
import type { Scene } from "./token";
import type { User } from "./user";

interface ImportOptions {
  keepId?: boolean;
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
}

export class WorldCollection<T extends BaseDocument = BaseDocument> extends DocumentCollection<T> {
  get _source(): Source[] {
    return game.data[COLLECTIONS[this.documentName]]!;
  }

  fromCompendium(document: BaseDocument | Data, options: ImportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const data = deepClone(unwrap(document) as Data);
    if (document instanceof BaseDocument && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions & Operation = {},
  ): Promise<T> {
    const document = pack.documentName === this.documentName && (await pack.getDocument(id));
    if (!document) throw new Error(`${pack.collection} has no ${this.documentName} with the id ${id}.`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), changes);
    return (await this.documentClass.create(data, { ...options, fromCompendium: true })) as T;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  /** With the canvas off, nothing is being viewed. */
  get viewed(): Scene | undefined {
    return game.settings.get("core", "noCanvas") ? undefined : (this.get(internal.viewedSceneId) ?? this.active);
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
