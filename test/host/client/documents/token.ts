import { CONST, LEVELS } from "../../common/constants";
import { syntheticSource } from "../../common/delta";
import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import type { Source } from "../../common/hierarchy";
import { DataModel } from "../../common/model";
import { getProperty, isObject, replaceContents, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { CONFIG } from "../core/config";
import { game, internal, ui } from "../core/state";
import type { Actor } from "./actor";
import { canvas, placeableOf, type Token } from "./canvas";
import type { EmbeddedCollection } from "./collections";
import type { Combat } from "./combat";
import type { Combatant } from "./combatant";
import { BaseDocument } from "./document";
import { directorySchema, EmbeddedCollectionField, flag, integer, optionalText, plainText, reference } from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import type { User } from "./user";

/** Settings that only a canvas would read. They are kept as they are given. */
function unchecked(...keys: string[]): Schema {
  return Object.fromEntries(keys.map((key) => [key, new fields.AnyField({ nullable: true })]));
}

function appearanceSchema(): Schema {
  const bar = (attribute?: string): fields.SchemaField =>
    new fields.SchemaField({ attribute: optionalText(attribute || null) });
  const size = (): fields.NumberField =>
    new fields.NumberField({ required: true, nullable: false, positive: true, initial: 1 });
  return {
    name: plainText(),
    actorLink: flag(),
    displayName: integer(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: integer(CONST.TOKEN_DISPLAY_MODES.NONE),
    disposition: integer(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    width: size(),
    height: size(),
    texture: new fields.ObjectField({ initial: { src: null } }),
    sight: new fields.SchemaField({
      enabled: flag(),
      range: new fields.NumberField({ required: true, min: 0, initial: 0 }),
      angle: integer(360),
      visionMode: optionalText("basic"),
      ...unchecked("attenuation", "brightness", "color", "contrast", "saturation"),
    }),
    flags: new fields.ObjectField(),
    ...unchecked("alpha", "depth", "detectionModes", "light", "lockRotation", "movementAction"),
    ...unchecked("occludable", "ring", "rotation", "turnMarker"),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;

  static override defineSchema(): Schema {
    return { ...appearanceSchema(), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
  }

  get actor(): Actor {
    return this.parent as Actor;
  }
}

/** What an unlinked token's actor has that differs from the world actor. It is never validated against a model. */
export class ActorDelta extends DataModel {
  static override defineSchema(): Schema {
    const list = (): fields.ArrayField => new fields.ArrayField(new fields.ObjectField());
    const own = { system: new fields.ObjectField(), flags: new fields.ObjectField(), items: list(), effects: list() };
    return { ...unchecked("_id", "name", "type", "img", "ownership"), ...own };
  }
}

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const GROUND_LEVEL = "defaultLevel0000";

/** In v14 the canvas shows one level of a scene: for a player, that of their first token. Levels never overlook one another. */
function viewedLevel(scene: Scene | null): unknown {
  const own = game.user.isGM ? undefined : scene?.tokens.find(({ isOwner }) => isOwner);
  return runtime.generation >= 14 ? (own?._source.level ?? GROUND_LEVEL) : undefined;
}

const synthetics = new WeakMap<TokenDocument, { actor: Actor; builtFrom: string }>();

export class TokenDocument extends BaseDocument {
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare disposition: number;
  declare sight: { enabled: boolean };
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare delta: ActorDelta;

  static override metadata = describe("Token");

  static override defineSchema(): Schema {
    return {
      _id: new fields.DocumentIdField(),
      ...appearanceSchema(),
      actorId: reference("Actor", { idOnly: true }),
      delta: new fields.EmbeddedDataField(ActorDelta),
      hidden: flag(),
      locked: flag(),
      x: integer(0),
      y: integer(0),
      elevation: integer(0),
      ...(runtime.generation >= 14 && { level: optionalText(GROUND_LEVEL) }),
      sort: new fields.IntegerSortField(),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!synthetics.has(this)) {
      const actor = new CONFIG.Actor.documentClass(sourceFor(this, base), { parent: this, strict: false }) as Actor;
      synthetics.set(this, { actor, builtFrom: signature(this) });
    }
    return synthetics.get(this)!.actor;
  }
  get object(): Token | null {
    const isDrawn = canvas.ready && this.parent === canvas.scene && this._source.level === viewedLevel(canvas.scene);
    return isDrawn ? placeableOf(this) : null;
  }
  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return !!this.combatant;
  }

  override getUserLevel(user: User = game.user): number {
    return this.baseActor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareBaseData(): void {
    const synthetic = synthetics.get(this);
    if (synthetic && synthetic.builtFrom !== signature(this)) rebuild(this);
  }

  _onUpdateBaseActor(): void {
    rebuild(this);
    synthetics.get(this)?.actor.render();
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  /** Only a number that is stored can be typed over. */
  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? (getProperty(this, `${bar}.attribute`) as string | null);
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const data = getProperty(system, attribute);
    const isStored = (path: string): boolean =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof fields.NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isStored(attribute) };
    if (!isObject(data) || !("value" in data && "max" in data)) return null;
    const editable = isStored(`${attribute}.value`);
    return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<BaseDocument[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join.");
    combat ??= (await CONFIG.Combat.documentClass.create({ scene: game.scenes.viewed?.id, active: true })) as Combat;
    const data = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent!.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  async toggleCombatant({ active = !this.inCombat }: { active?: boolean } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    placeableOf(this).release();
    for (const user of game.users) user.targets.delete(placeableOf(this));
    for (const app of Object.values(synthetics.get(this)?.actor.apps ?? {})) void app.close();
    const places = game.combats.contents.flatMap((combat) => combat.getCombatantsByToken(this));
    if (userId === game.userId) for (const place of places) void place.delete();
  }
}

function signature({ _source }: TokenDocument): string {
  return JSON.stringify([_source.actorId, _source.delta]);
}

function sourceFor(token: TokenDocument, base: Actor): Source {
  return syntheticSource(base._source as Source, token._source.delta as Data);
}

function rebuild(token: TokenDocument): void {
  const [synthetic, base] = [synthetics.get(token), token.baseActor];
  if (!synthetic || !base) return;
  synthetic.builtFrom = signature(token);
  replaceContents(synthetic.actor._source, synthetic.actor._initializeSource(sourceFor(token, base)));
  synthetic.actor.reset();
}

export class Scene extends BaseDocument {
  declare active: boolean;
  declare grid: { size: number; distance: number; units: string };
  declare background: { src?: string } | null | undefined;
  declare width: number;
  declare height: number;
  declare tokenVision: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override metadata = describe("Scene");

  static override defineSchema(): Schema {
    const map = {
      ...unchecked("background", "backgroundColor", "fog", "navigation", "thumb"),
      width: integer(4000),
      height: integer(3000),
      padding: new fields.NumberField({ required: true, min: 0, max: 0.5, initial: 0.25 }),
      grid: new fields.ObjectField({
        initial: { size: 100, distance: 1, units: "", ...(getProperty(game.system, "grid") as Data) },
      }),
    };
    const tokens = new EmbeddedCollectionField("Token");
    return { ...directorySchema(), ...map, active: flag(), tokenVision: flag(true), tokens };
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  async view(): Promise<this> {
    internal.viewedSceneId = this.id;
    await Promise.all([ui.scenes.render(), ui.combat.render()]);
    return this;
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) void this.view();
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
