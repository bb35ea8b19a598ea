import { DataModel } from "../model";
import { isObject, isPlain, text, type Data } from "../objects";
import { isSubclass } from "../utils";
import { EmbeddedDataField } from "./embedded";
import { DataField, type CleanOptions, type ValidateOptions, type Verdict } from "./field";
import { SchemaField, type Schema } from "./nested";
import { StringField, unwrap } from "./simple";

type Variant = Schema | SchemaField | typeof DataModel;

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Variant>, options: Data = {}) {
    super(options);
    this.types = Object.fromEntries(Object.entries(types).map(([type, variant]) => [type, toField(type, variant)]));
    for (const field of Object.values(this.types)) field.parent = this;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override _cast(value: unknown): unknown {
    return unwrap(value);
  }
  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this.#fieldFor(value)?.clean(value, options) ?? value;
  }
  override _validateType(value: unknown, options: ValidateOptions): Verdict {
    const field = this.#fieldFor(value);
    if (!field) throw new Error("does not have a valid type");
    return field.validate(value, options);
  }
  override initialize(value: unknown, model?: object): unknown {
    return this.#fieldFor(value)?.initialize(value, model) ?? value;
  }
  override toObject(value: unknown): unknown {
    return this.#fieldFor(value)?.toObject(value) ?? value;
  }

  #fieldFor(value: unknown): SchemaField | undefined {
    return isObject(value) && Object.hasOwn(this.types, text(value.type)) ? this.types[text(value.type)] : undefined;
  }
}

function toField(type: string, variant: Variant): SchemaField {
  if (isSubclass(variant, DataModel)) return new EmbeddedDataField(variant as typeof DataModel);
  if (!isPlain(variant)) return variant as SchemaField;
  return new SchemaField({
    type: new StringField({ required: true, blank: false, initial: type }),
    ...(variant as Schema),
  });
}
