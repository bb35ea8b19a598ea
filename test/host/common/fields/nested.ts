import { isOperatorKey } from "../changes";
import { isObject, isPlain, type Data } from "../objects";
import { DataField, joinFailures, migrateField, type CleanOptions, type ValidateOptions, type Verdict } from "./field";
import { ObjectField, unwrap } from "./simple";

type Context = ConstructorParameters<typeof DataField>[1];
export type Schema = Record<string, DataField>;

function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of the DataField class.`);
  if (field.parent)
    throw new Error(`The "${field.fieldPath}" field already belongs to a parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

function mapValues(value: unknown, transform: (entry: unknown) => unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, transform(entry)]));
}

const entries = new WeakMap<Schema, [string, DataField][]>();

/** Listed once, since every model that is built goes through them several times. */
export function entriesOf({ fields }: SchemaField): readonly [string, DataField][] {
  return entries.get(fields) ?? entries.set(fields, Object.entries(fields)).get(fields)!;
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}, context?: Context) {
    super(options, context);
    this.fields = { ...fields };
    for (const [name, field] of Object.entries(fields)) adopt(this, name, field);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return Object.values(this.fields).values();
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.fields[name];
  }
  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }
  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }

  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required ? this._cleanType({}, {}) : super.getInitialValue(data);
  }
  override _cast(value: unknown): unknown {
    const source = unwrap(value);
    return isPlain(source) ? source : {};
  }
  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const data = value as Data;
    const inner = options.source ? options : { ...options, source: data };
    for (const [name, field] of entriesOf(this)) {
      if (!options.partial || name in data) data[name] = field.clean(data[name], inner);
    }
    for (const key of Object.keys(data)) {
      if (Object.hasOwn(this.fields, key) || (options.partial && isOperatorKey(key))) continue;
      options.onUnknown?.([this.fieldPath, key].filter(Boolean).join("."));
      delete data[key];
    }
    return data;
  }
  override _validateType(value: unknown, options: ValidateOptions): Verdict {
    if (!isPlain(value)) throw new Error("must be an object");
    const inner = options.source ? options : { ...options, source: value };
    const failures = entriesOf(this).map(([name, field]) => {
      const failure = options.partial && !(name in value) ? undefined : field.validate(value[name], inner);
      if (!failure || !options.fallback) return failure;
      const initial = field.clean(undefined, inner);
      if (field.validate(initial, inner)) return failure;
      value[name] = initial;
      return undefined;
    });
    return joinFailures(failures);
  }
  override initialize(value: unknown, model?: object): unknown {
    if (!isObject(value)) return value;
    const prepared = {};
    for (const [name, field] of entriesOf(this)) prepareField(prepared, name, field, value[name], model);
    return prepared;
  }
  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, field.toObject(value[name])]));
  }
  migrateSource(source: Data, value: unknown): void {
    if (!isPlain(value)) return;
    for (const [name, field] of entriesOf(this)) if (name in value) migrateField(field, source, value[name]);
  }
}

/** Sets a prepared property. A field that initializes to a function is looked up on each read. */
export function prepareField(target: object, name: string, field: DataField, source: unknown, model?: object): void {
  const value = field.initialize(source, model);
  if (typeof value === "function") {
    Object.defineProperty(target, name, {
      get: value as () => unknown,
      set() {},
      configurable: true,
      enumerable: true,
    });
  } else if (name in target) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: true });
  } else {
    // With nothing to shadow, this comes to the same, and is many times faster.
    (target as Data)[name] = value;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}, context?: Context) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }
  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required ? [] : super.getInitialValue(data);
  }
  /** `{0: a, 2: b}`, which is what a form submits, becomes a whole new array. */
  override _cast(value: unknown): unknown {
    if (Array.isArray(value)) return value;
    if (value instanceof Set) return [...(value as Set<unknown>)];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [index, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(index)) list[Number(index)] = entry;
    return list;
  }
  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const inner = options.partial ? { ...options, partial: false } : options;
    return [...(value as unknown[])].map((entry) => this.element.clean(entry, inner));
  }
  override _validateType(value: unknown, options: ValidateOptions): Verdict {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    const { min = 0, max = Infinity } = this.options as { min?: number; max?: number };
    if (value.length < min) throw new Error(`cannot have fewer than ${min} elements`);
    if (value.length > max) throw new Error(`cannot have more than ${max} elements`);
    const inner = options.partial ? { ...options, partial: false } : options;
    return joinFailures(value.map((entry) => this.element.validate(entry, inner)));
  }
  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
  override toObject(value: unknown): unknown {
    return isObject(value) ? Array.from(value as unknown as unknown[], (entry) => this.element.toObject(entry)) : value;
  }
  migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) migrateField(this.element, source, entry);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}, context?: Context) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }
  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const record = value as Data;
    const { validateKey } = this.options as { validateKey?: (key: string) => boolean | undefined };
    for (const key of Object.keys(record)) {
      if (isOperatorKey(key)) continue;
      if (validateKey?.(key) !== false) record[key] = this.element.clean(record[key], options);
      else {
        options.onUnknown?.(`${this.fieldPath}.${key}`);
        delete record[key];
      }
    }
    return record;
  }
  override _validateType(value: unknown, options: ValidateOptions): Verdict {
    if (!isPlain(value)) throw new Error("must be an object");
    return joinFailures(Object.values(value).map((entry) => this.element.validate(entry, options)));
  }
  override initialize(value: unknown, model?: object): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }
  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
  migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) for (const entry of Object.values(value)) migrateField(this.element, source, entry);
  }
}
