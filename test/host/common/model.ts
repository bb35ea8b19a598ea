import { applyChanges, effectiveChanges, isOperatorKey, toKeyOperators, toPublicOperators } from "./changes";
import { DataModelValidationError, type CleanOptions } from "./fields/field";
import { entriesOf, prepareField, SchemaField, type Schema } from "./fields/nested";
import { unwrap } from "./fields/simple";
import type { DocumentName } from "./hierarchy";
import { deepClone, expandObject, flattenObject, isPlain, replaceContents, text, type Data } from "./objects";
import { mistake, runtime } from "./runtime";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();
const invalidModels = new WeakSet<DataModel>();

/** Told of each model as it is prepared. The API recorder listens here. */
export const modelObserver: { prepared?: (model: DataModel) => void } = {};

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, { parent = null, strict = true, ...options }: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: parent, configurable: true });
    Object.defineProperty(this, "_source", { value: this._initializeSource(data), configurable: true });
    this._configure(options);
    this.validate({ strict, fallback: !strict });
    this._initialize();
  }

  static LOCALIZATION_PREFIXES: string[] = [];

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this)!;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(JSON.parse(json) as Data);
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  get invalid(): boolean {
    return invalidModels.has(this);
  }

  _configure(_options: ModelContext): void {}

  /** The data is cleaned where it lies, so that a nested model shares its parent's source. */
  _initializeSource(data: object): Data {
    const source = unwrap(data) as Data;
    if (Object.keys(source).some((key) => key.includes("."))) replaceContents(source, expandObject(source));
    return classOf(this).cleanData(migrateInPlace(classOf(this), source));
  }

  _initialize(): void {
    for (const [name, field] of entriesOf(this.schema)) {
      prepareField(this, name, field, this._source[name], this);
    }
    modelObserver.prepared?.(this);
  }

  reset(): void {
    this._initialize();
  }

  validate(options: { changes?: Data; clean?: boolean; strict?: boolean; fallback?: boolean } = {}): boolean {
    const { changes, strict = true, fallback = false } = options;
    try {
      if (changes) planUpdate(this, changes);
      else assertValid(this, this._source, fallback);
      return true;
    } catch (error) {
      if (!changes) invalidModels.add(this);
      if (strict) throw error;
      console.warn(error);
      return false;
    }
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const plan = planUpdate(this, changes, options);
    if (!options.dryRun) {
      replaceContents(this._source, plan.source);
      this._initialize();
    }
    return toPublicOperators(plan.changes);
  }

  clone(data: Data = {}, context: ModelContext = {}): DataModel | Promise<unknown> {
    const source = applyChanges(this.toObject(), toKeyOperators(expandObject(data)));
    return new (classOf(this))(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject(true);
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {
    return Promise.resolve();
  }
  _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {
    return Promise.resolve();
  }
  _preDelete(_options: Data, _user: object): Promise<boolean | void> {
    return Promise.resolve();
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

function classOf(model: DataModel): typeof DataModel & { documentName?: DocumentName } {
  return model.constructor as typeof DataModel;
}

/** What `migrateData` returns is not used, so one that makes a copy has no effect. */
export function migrateInPlace(model: typeof DataModel, source: Data): Data {
  try {
    if (model.migrateData(source) !== source) mistake(`${model.name}.migrateData must return the data it was given.`);
  } catch (error) {
    console.error(`Failed data migration for ${model.name}:`, error);
  }
  return source;
}

function assertValid(model: DataModel, source: Data, fallback = false): void {
  const label = model.constructor.name + (typeof source._id === "string" ? ` [${source._id}]` : "");
  const failure = model.schema.validate(source, { fallback });
  if (failure) throw new DataModelValidationError(`${label} validation errors:\n${failure.message}`);
  try {
    classOf(model).validateJoint(source);
  } catch (error) {
    throw new DataModelValidationError(`${label} joint validation error: ${text((error as Error).message)}`);
  }
}

export function reportUnknownKey(model: { name: string }): (path: string) => void {
  return (path) => mistake(`"${path}" is not in the schema of ${model.name}, so Foundry would drop it.`);
}

/** Works out, without changing the model, its source after an update and what really changes. Throws on bad data. */
export function planUpdate(
  model: DataModel,
  requested: Data,
  { diff = true, recursive = true }: UpdateOptions = {},
): { source: Data; changes: Data } {
  const cls = classOf(model);
  let changes = toKeyOperators(expandObject(requested));
  if (!recursive) {
    // v14 sends only what differs from the client's own copy, whatever `diff` says.
    if (runtime.generation >= 14 && !diff) return planUpdate(model, requested);
    const replace = (key: string): string => (key === "_id" || isOperatorKey(key) ? key : `==${key}`);
    changes = Object.fromEntries(Object.entries(changes).map(([key, value]) => [replace(key), value]));
  }
  reportPartialArrays(changes, model._source, "");
  const merged = applyChanges(deepClone(model._source), changes, cls.documentName);
  const source = cls.cleanData(merged, { onUnknown: reportUnknownKey(cls) });
  assertValid(model, source);
  return { source, changes: effectiveChanges(changes, model._source, source, diff) };
}

function reportPartialArrays(changes: Data, source: Data, path: string): void {
  for (const [key, value] of Object.entries(changes)) {
    const stored = source[key];
    if (!isPlain(value)) continue;
    if (isPlain(stored)) reportPartialArrays(value, stored, `${path}${key}.`);
    if (!Array.isArray(stored)) continue;
    const given = flattenObject(value);
    const lost = Object.keys(flattenObject(stored)).find((leaf) => !(leaf in given));
    if (lost) mistake(`"${path}${key}" is an array and is replaced whole: this update loses "${lost}".`);
  }
}
