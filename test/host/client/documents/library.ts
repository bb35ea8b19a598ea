import { LEVELS } from "../../common/constants";
import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import type { Data } from "../../common/objects";
import { announceSetting } from "../core/settings";
import { game, ui } from "../core/state";
import { canvas } from "./canvas";
import { ChatMessage } from "./chat-message";
import type { EmbeddedCollection } from "./collections";
import { BaseDocument } from "./document";
import {
  baseSchema,
  directorySchema,
  EmbeddedCollectionField,
  flag,
  image,
  integer,
  nameField,
  optionalText,
  ownershipField,
  plainText,
  reference,
  typedSchema,
} from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";

export class Folder extends BaseDocument {
  declare sort: number;
  declare sorting: string;

  static override metadata = describe("Folder");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: nameField(),
      type: nameField(),
      description: new fields.HTMLField(),
      folder: reference("Folder"),
      sorting: optionalText("a"),
      sort: new fields.IntegerSortField(),
      color: new fields.ColorField(),
    };
  }

  /** A compendium's folder holds index entries, not documents. */
  get contents(): (BaseDocument | Data)[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ _source }) => _source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntryPage extends BaseDocument {
  declare sort: number;
  declare src: string | null;
  declare title: { show: boolean };
  declare text: { content?: string };

  static override metadata = describe("JournalEntryPage");

  static override defineSchema(): Schema {
    const body = {
      content: new fields.HTMLField({ required: false }),
      markdown: new fields.StringField(),
      format: integer(1),
    };
    return {
      ...baseSchema(),
      name: nameField(),
      ...typedSchema("JournalEntryPage", "text"),
      title: new fields.SchemaField({ show: flag(true), level: integer(1, { min: 1, max: 6 }) }),
      text: new fields.SchemaField(body),
      image: new fields.ObjectField(),
      video: new fields.ObjectField(),
      src: optionalText(),
      category: optionalText(),
      sort: new fields.IntegerSortField(),
      ownership: ownershipField(LEVELS.INHERIT),
    };
  }

  override _onClickDocumentLink(): unknown {
    return this.parent?.sheet?.render({ force: true, pageId: this.id });
  }
}

export class JournalEntry extends BaseDocument {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override metadata = describe("JournalEntry");

  static override defineSchema(): Schema {
    const categories = new fields.ArrayField(new fields.ObjectField());
    return { ...directorySchema(), pages: new EmbeddedCollectionField("JournalEntryPage"), categories };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends BaseDocument {
  declare img: string;
  declare command: string;

  static override metadata = describe("Macro");

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      type: new fields.StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: reference("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: optionalText("global"),
      command: plainText(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to run this macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const token = canvas.tokens?.get(speaker.token ?? "") ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class Setting extends BaseDocument {
  declare key: string;
  declare user: string | null;

  static override metadata = describe("Setting");

  static override defineSchema(): Schema {
    const value = new fields.JSONField({ required: true, nullable: true });
    return { _id: new fields.DocumentIdField(), key: nameField(), value, user: reference("User", { idOnly: true }) };
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changed: Data, options: Operation, userId: string): void {
    if (!this.user || this.user === game.userId) announceSetting(this.key, options, userId);
  }
}
