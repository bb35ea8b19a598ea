import { guess } from "../guesses";
import { deepClone, isObject, isPlain, text, type Data } from "../objects";
import { isValidId } from "../utils";
import { DataField, type Verdict } from "./field";

type Context = ConstructorParameters<typeof DataField>[1];
type Choices = unknown[] | Data;

export function choicesOf(field: DataField): Choices | undefined {
  const { choices } = field as { choices?: Choices | (() => Choices) };
  return typeof choices === "function" ? choices() : choices;
}

function checkChoice(field: DataField, value: unknown): void {
  const choices = choicesOf(field);
  if (!choices || (Array.isArray(choices) ? choices.includes(value) : text(value) in choices)) return;
  throw new Error(`${text(value)} is not a valid choice`);
}

/** Turns a model into its source, and leaves anything else as it is. */
export function unwrap(value: unknown): unknown {
  return isObject(value) && typeof value.toObject === "function" ? (value.toObject as () => unknown)() : value;
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get hasFormSupport(): boolean {
    return true;
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
  override _validateType(value: unknown): Verdict {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: Data = {}, context?: Context) {
    super(options, context);
    if (options.choices) this.nullable = options.nullable === true;
  }

  static override get hasFormSupport(): boolean {
    return true;
  }
  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }
  override _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }
  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer && guess("integersRound") ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  override _validateType(value: unknown): Verdict {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`cannot be less than ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`cannot be greater than ${this.max}`);
    checkChoice(this, value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}, context?: Context) {
    super(options, context);
    if (options.choices) this.blank = options.blank === true;
  }

  static override get hasFormSupport(): boolean {
    return true;
  }
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(data);
  }
  override _cast(value: unknown): unknown {
    return text(value);
  }
  override _cleanType(value: unknown): unknown {
    const string = this.trim ? text(value).trim() : value;
    return string === "" && !this.blank && this.nullable ? null : string;
  }
  override _validateSpecial(value: unknown): Verdict {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || super._validateSpecial(value);
  }
  override _validateType(value: unknown): Verdict {
    if (typeof value !== "string") throw new Error("must be a string");
    checkChoice(this, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

/** A string that is either absent or in some particular form. */
class OptionalString extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends OptionalString {
  override _validateType(value: unknown): Verdict {
    if (!/^#[0-9a-f]{6}$/i.test(text(value))) throw new Error("must be a valid hexadecimal color string");
  }
}

export class FilePathField extends OptionalString {
  declare categories: string[];

  constructor(options: Data = {}, context?: Context) {
    super(options, context);
    if (!this.categories.length) throw new Error("A FilePathField must declare at least one file category.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }
  override _validateType(value: unknown): Verdict {
    const image = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;
    const imagesOnly = this.categories.every((category) => category === "IMAGE");
    if (imagesOnly && !image.test(text(value))) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends OptionalString {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }
  override _cast(value: unknown): unknown {
    return isObject(value) ? value._id : text(value);
  }
  override _validateType(value: unknown): Verdict {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

/** Stores an id; the prepared value is the world's document of that id. */
export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;

  constructor(
    readonly model: { get(id: string): unknown },
    options: Data = {},
    context?: Context,
  ) {
    super(options, context);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }
  override initialize(value: unknown): unknown {
    return this.idOnly ? value : () => (typeof value === "string" ? (this.model.get(value) ?? null) : null);
  }
  override toObject(value: unknown): unknown {
    return isObject(value) ? value._id : value;
  }
}

export class DocumentUUIDField extends OptionalString {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }
  override _validateType(value: unknown): Verdict {
    const parts = text(value).split(".");
    if (parts[0] === "Compendium") parts.splice(0, 3);
    if (parts.length % 2 || !isValidId(parts.at(-1))) throw new Error("must be a valid document UUID");
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded === parts.length <= 2) throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }
  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  override _validateType(value: unknown): Verdict {
    JSON.parse(text(value));
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required ? {} : super.getInitialValue(data);
  }
  override _cast(value: unknown): unknown {
    const source = unwrap(value);
    return isPlain(source) ? source : {};
  }
  override _validateType(value: unknown, _options?: object): Verdict {
    if (!isPlain(value)) throw new Error("must be an object");
  }
  override initialize(value: unknown, _model?: object): unknown {
    return deepClone(value);
  }
  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}
