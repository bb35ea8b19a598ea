import { LEVELS } from "../../common/constants";
import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import { getProperty, type Data } from "../../common/objects";
import { deprecated, runtime } from "../../common/runtime";
import { TextEditor } from "../applications/text-editor";
import { fragment, h, iconButton } from "../core/dom";
import { Hooks } from "../core/hooks";
import { audienceOf, modeOption } from "../core/modes";
import { game, ui } from "../core/state";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import { canvas, Token } from "./canvas";
import { BaseDocument } from "./document";
import { baseSchema, flag, integer, optionalText, reference, typedSchema } from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface RenderOptions extends Data {
  canDelete?: boolean;
  canClose?: boolean;
}

export class ChatMessage extends BaseDocument {
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override metadata = describe("ChatMessage");

  static override defineSchema(): Schema {
    const id = (): fields.DataField => new fields.DocumentIdField();
    return {
      ...baseSchema(),
      ...typedSchema("ChatMessage", "base"),
      style: integer(0, { choices: [0, 1, 2, 3] }),
      author: reference("User", { initial: () => game.userId }),
      timestamp: new fields.NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      title: new fields.StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(id()),
      blind: flag(),
      rolls: new fields.ArrayField(new fields.JSONField({ validate: assertEvaluated })),
      sound: optionalText(),
      emote: flag(),
    };
  }

  static override migrateData(source: Data): Data {
    if ("user" in source) {
      deprecated('ChatMessage#user. Use "author".');
      source.author ??= source.user;
      delete source.user;
    }
    return super.migrateData(source);
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: TokenDocument | Token | null; alias?: string } = {},
  ): Speaker {
    const named = given.token instanceof Token ? given.token.document : given.token;
    const ofActor = given.actor?.token ?? (given.actor?.getActiveTokens(false, true)[0] as TokenDocument | undefined);
    const token = named ?? (given.actor ? ofActor : canvas.tokens?.controlled[0]?.document);
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return {
      scene: token?.parent?.id ?? canvas.scene?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  static applyRollMode(data: Data, mode?: string): Data {
    return addressTo(data, runtime.generation >= 14 ? modeOption({ rollMode: mode ?? "roll" }) : mode);
  }

  /** v14 only. */
  static applyMode(data: Data, mode?: string): Data {
    return addressTo(data, mode);
  }

  applyRollMode(mode?: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  /** v14 only. */
  applyMode(mode?: string): void {
    this.updateSource(addressTo({ whisper: this.whisper }, mode));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees a stub of a private roll. */
  override get visible(): boolean {
    if (game.user.isGM && !guess("gmMissesWhispers")) return true;
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (this.blind && this.isAuthor && !game.user.isGM && !guess("blindHidesOnlyRolls")) return false;
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = (this.rolls as unknown[]).flatMap((data) => {
      try {
        return data instanceof Roll ? data : Roll.fromData(data as Data);
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  getRollData(): object {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  async renderHTML({
    canDelete = game.user.isGM,
    canClose = false,
    ...rest
  }: RenderOptions = {}): Promise<HTMLElement> {
    const ownRenderer = getProperty(this.system!, "renderHTML");
    if (typeof ownRenderer === "function") {
      const html = (await ownRenderer.call(this.system, { canDelete, canClose, ...rest })) as HTMLElement;
      Hooks.callAll("renderChatMessageHTML", this, html);
      return html;
    }
    const { id, author, blind, whisper, timestamp } = this;
    const { alias, flavor, content } = await shownParts(this);
    const whisperTo = this.isContentVisible ? whisper.map((userId) => game.users.get(userId)?.name).join(", ") : "";
    const cssClass = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"]
      .filter(Boolean)
      .join(" ");
    const metadata = [
      h("time", { class: "message-timestamp" }, new Date(timestamp).toLocaleTimeString([], { timeStyle: "short" })),
      !canClose && iconButton("popoutMessage", "Pop out this message", "fa-up-right-from-square"),
      canDelete && iconButton("deleteMessage", "Delete this message", "fa-trash", { class: "icon message-delete" }),
    ];
    const header = [
      h("h4", { class: "message-sender" }, alias),
      h("span", { class: "message-metadata" }, metadata),
      whisperTo && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
      flavor && h("span", { class: "flavor-text" }, fragment(flavor)),
    ];
    const html = h(
      "li",
      { class: cssClass, "data-message-id": id },
      h("header", { class: "message-header flexrow" }, header),
      h("div", { class: "message-content" }, fragment(content)),
    );
    const context = {
      ...rest,
      canDelete,
      canClose,
      message: this.toObject(false),
      user: game.user,
      author,
      alias,
      whisperTo,
    };
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options as Data);
    if (mode && (this.isRoll || runtime.generation >= 14))
      this.updateSource(addressTo({ whisper: this.whisper }, mode));
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this, { notify: true });
  }
  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    void ui.chat.updateMessage(this);
    super._onUpdate(changed, options, userId);
  }
  override _onDelete(options: Operation, userId: string): void {
    void ui.chat.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}

function assertEvaluated(json: string): void {
  if (!(JSON.parse(json) as Data).evaluated)
    throw new Error("Roll objects added to ChatMessage documents must be evaluated");
}

function addressTo(data: Data, mode?: string): Data {
  const audience = audienceOf(mode);
  const given = (data.whisper ?? []) as string[];
  const gms = given.length ? given : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const whisper = { public: [], self: [game.userId], gm: gms, blind: gms }[audience];
  return Object.assign(data, { whisper, blind: audience === "blind" });
}

/** Rolls are drawn unless the content has markup of its own. */
async function shownParts(message: ChatMessage): Promise<{ alias: string; flavor: string; content: string }> {
  const drawRolls = async (isPrivate: boolean): Promise<string> =>
    (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
  if (!message.isContentVisible) {
    const alias = message.author?.name ?? "";
    return {
      alias,
      flavor: h("span", {}, `${alias} privately rolled some dice`).innerHTML,
      content: await drawRolls(true),
    };
  }
  const options = { rollData: message.getRollData(), secrets: message.speakerActor?.isOwner ?? game.user.isGM };
  const isPlainRoll = message.isRoll && !fragment(message.content).childElementCount;
  const content = isPlainRoll ? await drawRolls(false) : await TextEditor.enrichHTML(message.content, options);
  return { alias: message.alias, flavor: message.flavor, content };
}
