import { deepClone, text, type Data } from "../objects";
import { lacks } from "../runtime";

export interface CleanOptions {
  partial?: boolean;
  /** The whole model's data, for `initial` functions and for choosing a sub-type. */
  source?: Data;
  onUnknown?: (path: string) => void;
}

export interface ValidateOptions {
  partial?: boolean;
  source?: Data;
  /** Replace each invalid value with its initial one. */
  fallback?: boolean;
}

/** What is wrong with a value, as one "path: reason" line for each fault. */
export class DataModelValidationFailure {
  constructor(readonly message: string) {}

  toString(): string {
    return this.message;
  }
}

export class DataModelValidationError extends Error {}

export type Verdict = boolean | DataModelValidationFailure | undefined | void;

/** Filled in by the browser client: the data layer itself has no DOM. */
export const fieldViews: {
  input: (field: DataField, config: Data) => unknown;
  group: (field: DataField, groupConfig: Data, inputConfig: Data) => unknown;
} = { input: () => lacks("form inputs outside a browser"), group: () => lacks("form groups outside a browser") };

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;
  readonly options: Data;

  constructor(options: Data = {}, { name, parent }: { name?: string; parent?: DataField } = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    for (const [key, fallback] of Object.entries((this.constructor as typeof DataField)._defaults)) {
      (this as Data)[key] = key in options ? options[key] : fallback;
    }
  }

  static hierarchical = false;

  static get hasFormSupport(): boolean {
    return false;
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (data?: Data) => unknown)(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  /** A null is kept even where it is not allowed, so that validation refuses it. */
  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === undefined) value = this.getInitialValue(options.source);
    if (value === undefined || value === null) return value;
    return this._cleanType(this._cast(value), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  validate(value: unknown, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    const custom = this.options.validate as ((value: unknown, options: ValidateOptions) => Verdict) | undefined;
    try {
      let verdict = this._validateSpecial(value);
      if (!isFinal(verdict)) verdict = this._validateType(value, options);
      if (!isFinal(verdict)) verdict = custom?.call(this, value, options);
      if (verdict === false) return failureOf(this, this.validationError);
      return verdict instanceof DataModelValidationFailure ? verdict : undefined;
    } catch (error) {
      return failureOf(this, error instanceof Error ? error.message : text(error));
    }
  }

  _validateSpecial(value: unknown): Verdict {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    return value === null || value === undefined ? true : undefined;
  }

  _validateType(_value: unknown, _options: ValidateOptions): Verdict {}

  initialize(value: unknown, _model?: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  toInput(config: Data = {}): unknown {
    return fieldViews.input(this, config);
  }

  toFormGroup(groupConfig: Data = {}, inputConfig: Data = {}): unknown {
    return fieldViews.group(this, groupConfig, inputConfig);
  }
}

function isFinal(verdict: Verdict): boolean {
  return typeof verdict === "boolean" || verdict instanceof DataModelValidationFailure;
}

function failureOf(field: DataField, reason: string): DataModelValidationFailure {
  return new DataModelValidationFailure([field.fieldPath, reason].filter(Boolean).join(": "));
}

export function joinFailures(failures: (DataModelValidationFailure | undefined)[]): Verdict {
  const messages = failures.filter((failure) => failure !== undefined).map(({ message }) => message);
  return messages.length ? new DataModelValidationFailure(messages.join("\n")) : undefined;
}

/** Lets the models nested in a field, if it can hold any, migrate their part of the data. */
export function migrateField(field: DataField, source: Data, value: unknown): void {
  (field as { migrateSource?: (source: Data, value: unknown) => void }).migrateSource?.(source, value);
}
