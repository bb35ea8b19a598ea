import { EmbeddedDataField } from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { expandObject, getProperty, mergeObject, type Data } from "../../common/objects";
import { deprecated, runtime } from "../../common/runtime";
import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import { applyChange, changesOf, type ActiveEffect } from "./active-effect";
import type { Token } from "./canvas";
import type { EmbeddedCollection } from "./collections";
import type { Combat } from "./combat";
import { BaseDocument } from "./document";
import { directorySchema, EmbeddedCollectionField, image, typedSchema } from "./fields";
import type { Item } from "./item";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import { PrototypeToken, type TokenDocument } from "./token";
import type { User } from "./user";

export class Actor extends BaseDocument {
  declare img: string;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare overrides: Data;
  declare statuses: Set<string>;

  static override metadata = describe("Actor");
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      ...typedSchema("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static canUserCreate(user: User): boolean {
    return user.hasPermission("ACTOR_CREATE");
  }

  get isToken(): boolean {
    return !!this.parent;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get thumbnail(): string {
    return this.img;
  }
  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat(): boolean {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  override _initializeSource(data: object): Data {
    const source = super._initializeSource(data);
    const token = source.prototypeToken as { name: unknown; texture: { src: unknown } };
    token.name ||= source.name;
    token.texture.src ||= source.img;
    return source;
  }

  override prepareData(): void {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (runtime.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (runtime.generation >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  applyActiveEffects(phase?: string): void {
    if (!phase && runtime.generation >= 14) deprecated("Actor#applyActiveEffects without a phase.");
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject(applyChange(this, change)));
    }
  }

  /** The live `system`, not a copy. */
  getRollData(): object {
    return this.system!;
  }

  /** Resolves to the new effect, `true` if it was there already, `false` if removed, and nothing if absent. */
  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return !!active;
    }
    if (active === false) return undefined;
    const cls = CONFIG.ActiveEffect.documentClass as typeof ActiveEffect;
    const effect = await cls.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return cls.create(effect, { parent: this, keepId: true });
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Empty when the canvas is off. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const shown = this.getDependentTokens({ linked }).filter((token) => token.object);
    return shown.map((token) => (document ? token : token.object!));
  }

  async getTokenDocument(data: Data = {}, context: { parent?: BaseDocument } = {}): Promise<TokenDocument> {
    const {
      randomImg: _random,
      appendNumber: _number,
      prependAdjective: _adjective,
      ...token
    } = this.prototypeToken.toObject();
    const source = mergeObject({ ...token, actorId: this.id }, data);
    return Promise.resolve(new CONFIG.Token.documentClass(source, context) as TokenDocument);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const next = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(next, 0), max) : next };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }

  async rollInitiative({
    createCombatants = false,
    rerollInitiative = false,
    initiativeOptions = {},
  } = {}): Promise<Combat | null> {
    const combat = game.combat;
    if (!combat) return null;
    if (createCombatants && !this.inCombat) {
      const tokens = this.getDependentTokens().filter((token) => token.parent === game.scenes.viewed);
      const places = tokens.length ? tokens.map((token) => ({ tokenId: token.id, sceneId: token.parent!.id })) : [{}];
      await combat.createEmbeddedDocuments(
        "Combatant",
        places.map((place) => ({ ...place, actorId: this.id })),
      );
    }
    const waiting = combat
      .getCombatantsByActor(this)
      .filter(({ initiative }) => rerollInitiative || initiative === null);
    return combat.rollInitiative(
      waiting.map(({ id }) => id),
      initiativeOptions,
    );
  }

  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    const keepsDefaultArt = getProperty(this.prototypeToken, "texture.src") === Actor.DEFAULT_ICON;
    if (changes.img && keepsDefaultArt && !this.isToken)
      mergeObject(changes, { "prototypeToken.texture.src": changes.img }, { overwrite: false });
    return super._preUpdate(changes, options, user);
  }
}
