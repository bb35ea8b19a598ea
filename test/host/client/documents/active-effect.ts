import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { guess } from "../../common/guesses";
import { TypeDataModel } from "../../common/model";
import { deepClone, getProperty, isPlain, setProperty, text, type Data } from "../../common/objects";
import { mistake, runtime } from "../../common/runtime";
import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { BaseDocument } from "./document";
import { baseSchema, flag, image, integer, nameField, optionalText, plainText, typedSchema } from "./fields";
import type { Operation } from "./requests";
import { describe } from "./stored-document";
import type { User } from "./user";
import { fromUuidSync } from "./uuid";

/** v14's change types, in the order of v13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override", "subtract"];

/** v14's `CONST.ACTIVE_EFFECT_SHOW_ICON`. */
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

export interface Change {
  key: string;
  value: unknown;
  type: string;
  phase: string;
  priority: number;
  effect: ActiveEffect;
}

/** In v14, an effect's changes are part of its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new fields.SchemaField({
      key: plainText(),
      type: new fields.StringField({ required: true, blank: false, initial: "add" }),
      value: new fields.AnyField({ required: true, nullable: true, initial: "" }),
      phase: new fields.StringField({ required: true, blank: false, initial: "initial" }),
      priority: integer(null),
    });
    return { changes: new fields.ArrayField(change) };
  }
}

function generationSchema(): Schema {
  const numbers = (...keys: string[]): Schema => Object.fromEntries(keys.map((key) => [key, integer(null)]));
  if (runtime.generation >= 14) {
    const duration = { value: integer(null), units: optionalText("seconds"), expiry: optionalText(), expired: flag() };
    const start = new fields.ObjectField({ nullable: true, initial: null });
    return { duration: new fields.SchemaField(duration), start, showIcon: integer(1), folder: optionalText() };
  }
  const change = new fields.SchemaField({
    key: plainText(),
    value: plainText(),
    mode: integer(2),
    priority: integer(null),
  });
  const duration = {
    ...numbers("startTime", "seconds", "rounds", "turns", "startRound", "startTurn"),
    combat: optionalText(),
  };
  return { changes: new fields.ArrayField(change), duration: new fields.SchemaField(duration) };
}

export class ActiveEffect extends BaseDocument {
  declare disabled: boolean;
  declare transfer: boolean;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare duration: Data;
  declare changes: Data[];
  declare start: Data | null;

  static override metadata = describe("ActiveEffect");

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: nameField(),
      img: image(),
      ...typedSchema("ActiveEffect", "base"),
      ...generationSchema(),
      disabled: flag(),
      description: new fields.HTMLField(),
      origin: optionalText(),
      tint: optionalText("#ffffff"),
      transfer: flag(true),
      statuses: new fields.SetField(new fields.StringField({ required: true, blank: false })),
      sort: new fields.IntegerSortField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (runtime.generation >= 14) migrateToV14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(id: string, context: object = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to ActiveEffect.fromStatusEffect`);
    const { id: _status, hud: _hud, ...data } = deepClone(status);
    const source = { ...data, name: game.i18n.localize(data.name), statuses: [id, ...(data.statuses ?? [])] };
    return Promise.resolve(new this.implementation(source, context) as ActiveEffect);
  }

  get isSuppressed(): boolean {
    return !!(getProperty(this.system!, "isSuppressed") ?? this.duration.expired);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    const statusCounts = runtime.generation < 14 || !guess("statusIsPermanent");
    return Number(seconds ?? rounds ?? turns ?? value) > 0 || (statusCounts && this.statuses.size > 0);
  }
  get target(): BaseDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }
  get sourceName(): string {
    return this.origin ? text(fromUuidSync(this.origin, { strict: false })?.name ?? "Unknown") : "None";
  }

  /** Works out `remaining` and `label`. The host counts no time off, and its wording is its own. */
  updateDuration(): Data {
    const { value, units } = this.duration;
    const unit = runtime.generation < 14 ? ["seconds", "rounds", "turns"].find((each) => this.duration[each]) : units;
    const amount = runtime.generation < 14 ? this.duration[text(unit)] : value;
    const isTimed = typeof amount === "number";
    const label = isTimed ? `${amount} ${text(unit)}` : "None";
    const forEver = runtime.generation < 14 ? null : Infinity;
    return Object.assign(this.duration, { remaining: isTimed ? amount : forEver, label });
  }

  /** In v14 an effect's duration runs from when an actor gets it. */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if (runtime.generation >= 14 && this.parent?.documentName === "Actor" && !this.start)
      this.updateSource({ start: effectStart() });
    return super._preCreate(data, options, user);
  }

  override prepareBaseData(): void {
    if (runtime.generation < 14) return;
    Object.defineProperty(this, "changes", { value: getProperty(this.system!, "changes") ?? [], configurable: true });
  }
}

/** v14's `ActiveEffect.getEffectStart`. */
export function effectStart(combat = game.combat): Data {
  const { id = null, round = null, turn = null, combatant } = combat?.started ? combat : ({} as Partial<Combat>);
  const acting = { combatant: combatant?.id ?? null, initiative: combatant?.initiative ?? null };
  return { time: game.time.worldTime, combat: id, ...acting, round, turn };
}

function migrateToV14(source: Data): void {
  if (Array.isArray(source.changes)) {
    const retype = ({ mode, ...change }: Data): Data => ({ type: CHANGE_TYPES[Number(mode ?? 2)], ...change });
    setProperty(source, "system.changes", (source.changes as Data[]).map(retype));
    delete source.changes;
  }
  const { duration } = source;
  if (!isPlain(duration) || "value" in duration || "expired" in duration) return;
  const units = ["seconds", "rounds", "turns"].find((unit) => duration[unit]);
  source.duration = units ? { value: duration[units], units } : {};
}

/** An effect's changes in one shape, whatever the generation. */
export function changesOf(effect: ActiveEffect): Change[] {
  return effect.changes.map(({ key, value, mode, type = CHANGE_TYPES[Number(mode)], phase = "initial", priority }) => {
    const rank = CHANGE_TYPES.indexOf(type === "subtract" ? "add" : text(type));
    return {
      key: text(key),
      value,
      type: text(type),
      phase: text(phase),
      priority: Number(priority ?? rank * 10),
      effect,
    };
  });
}

/** Changes the actor's prepared data, and returns what it set. A schema's field casts and bounds the result. */
export function applyChange(actor: Actor, change: Change): Data {
  const { key, type } = change;
  const current = getProperty(actor, key);
  const model = actor.system instanceof TypeDataModel && key.startsWith("system.") ? actor.system : undefined;
  const field = model ? model.schema.getField(key.slice("system.".length)) : actor.schema.getField(key);
  const delta = castLike(current, change.value);
  if (type === "custom") {
    const changes = {};
    Hooks.callAll("applyActiveEffect", actor, change, current, delta, changes);
    return changes;
  }
  let result = combine(type, current, delta);
  if (field && typeof result !== "object") {
    result = field.clean(result);
    const failure = field.validate(result);
    if (failure) {
      mistake(`the effect "${change.effect.name}" is ignored. ${failure.message}`);
      return {};
    }
  }
  setProperty(actor, key, result);
  return { [key]: result };
}

function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string" || typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || current === undefined || current === null) return delta;
  if (Array.isArray(current)) return type === "add" ? current.concat(delta) : current;
  if (current instanceof Set)
    return type === "add" ? new Set([...(current as Set<unknown>), ...[delta].flat()]) : current;
  if (typeof current === "string") return type === "add" ? current + text(delta) : current;
  if (typeof current === "boolean")
    return type === "add" || type === "upgrade" ? current || !!delta : current && !!delta;
  const [a, b] = [Number(current), Number(delta)];
  return (
    { add: a + b, subtract: a - b, multiply: a * b, upgrade: Math.max(a, b), downgrade: Math.min(a, b) }[type] ??
    current
  );
}
