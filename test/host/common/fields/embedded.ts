import { migrateInPlace, type DataModel } from "../model";
import { isPlain, type Data } from "../objects";
import type { ValidateOptions, Verdict } from "./field";
import { SchemaField } from "./nested";

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  override _validateType(value: unknown, options: ValidateOptions): Verdict {
    return super._validateType(value, options) ?? this.model.validateJoint(value as Data);
  }
  override initialize(value: unknown, parent?: object): unknown {
    return isPlain(value) ? new this.model(value, { parent: parent as DataModel, strict: false }) : value;
  }
  override migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) migrateInPlace(this.model, value);
  }
}
