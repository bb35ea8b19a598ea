import { LEVELS } from "../../common/constants";
import { DataField, type CleanOptions, type ValidateOptions, type Verdict } from "../../common/fields/field";
import * as fields from "../../common/fields/index";
import type { Schema } from "../../common/fields/nested";
import { unwrap } from "../../common/fields/simple";
import type { DocumentName } from "../../common/hierarchy";
import { migrateInPlace, type TypeDataModel } from "../../common/model";
import { deepClone, isPlain, mergeObject, text, type Data } from "../../common/objects";
import { isValidId, randomID } from "../../common/utils";
import { typedConfig } from "../core/config";
import { game } from "../core/state";
import { EmbeddedCollection, loadAll } from "./collections";
import type { BaseDocument } from "./document";

/** A document's `system`: the model registered for its type, or else a plain object. */
export class TypeDataField extends fields.ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  getModelForType(type: unknown): typeof TypeDataModel | undefined {
    return typedConfig(this.documentName).dataModels?.[text(type ?? "base")];
  }
  override _cleanType(value: unknown, { source, ...options }: CleanOptions): unknown {
    const model = this.getModelForType(source?.type);
    if (model) return model.cleanData(value as Data, options);
    return mergeObject(deepClone(game.model[this.documentName]?.[text(source?.type)] ?? {}), value as Data);
  }
  override _validateType(value: unknown, { source, ...options }: ValidateOptions): Verdict {
    const model = this.getModelForType(source?.type);
    return model?.schema.validate(value, options) ?? model?.validateJoint(value as Data);
  }
  override initialize(value: unknown, parent: BaseDocument): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(value as Data, { parent, strict: false }) : deepClone(value);
  }
  override toObject(value: unknown): unknown {
    return isPlain(value) ? deepClone(value) : (value as TypeDataModel).toObject(false);
  }
  migrateSource(source: Data, value: unknown): void {
    const model = this.getModelForType(source.type);
    if (model && isPlain(value)) migrateInPlace(model, value);
  }
}

/** Each embedded document cleans and validates its own source, so one bad item can't hide its actor. */
export class EmbeddedCollectionField extends DataField {
  static override hierarchical = true;

  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super({ required: true, initial: [] });
    this.#documentName = documentName;
  }

  override _cast(value: unknown): unknown {
    const entries = Array.from(value as Iterable<unknown>, (entry) => unwrap(entry) as Data);
    for (const entry of entries) entry._id ??= randomID();
    return entries;
  }
  override initialize(_value: unknown, parent: BaseDocument): unknown {
    const collection = (parent.collections[this.name!] ??= new EmbeddedCollection(this.#documentName, parent));
    loadAll(collection);
    return collection;
  }
  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }
}

/** An id that is prepared as the world's document of that kind. */
export function reference(name: DocumentName, options: Data = {}): DataField {
  return new fields.ForeignDocumentField({ get: (id) => game.collections?.get(name)?.get(id) }, options);
}

export function optionalText(initial: string | null = null): DataField {
  return new fields.StringField({ required: true, nullable: true, initial });
}

export function plainText(): DataField {
  return new fields.StringField({ required: true });
}

export function image(initial: unknown = null): DataField {
  return new fields.FilePathField({ categories: ["IMAGE"], initial });
}

export function integer(initial: number | null, options: Data = {}): DataField {
  return new fields.NumberField({ required: true, nullable: initial === null, integer: true, initial, ...options });
}

export function flag(initial = false): DataField {
  return new fields.BooleanField({ initial });
}

export function nameField(): DataField {
  return new fields.StringField({ required: true, blank: false, label: "Name" });
}

export function baseSchema(): Schema {
  const stats = new fields.SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: integer(null),
    modifiedTime: integer(null),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    exportSource: new fields.ObjectField({ nullable: true, initial: null }),
  });
  return { _id: new fields.DocumentIdField(), flags: new fields.ObjectField(), _stats: stats };
}

export function ownershipField(level: number = LEVELS.NONE): DataField {
  const isLevel = (value: unknown): boolean => Object.values<unknown>(LEVELS).includes(value);
  return new fields.ObjectField({
    initial: { default: level },
    validate: (levels: Data) =>
      Object.entries(levels).every(([id, v]) => (id === "default" || isValidId(id)) && isLevel(v)),
    validationError: "is not a mapping of user ids to ownership levels",
  });
}

/** The fields of a document that is listed in the sidebar. */
export function directorySchema(): Schema {
  const placement = { folder: reference("Folder"), sort: new fields.IntegerSortField() };
  return { ...baseSchema(), name: nameField(), ...placement, ownership: ownershipField() };
}

export function typedSchema(name: DocumentName, initial?: string): Schema {
  const type = new fields.StringField({
    required: true,
    blank: false,
    initial,
    validate(value: string) {
      if (!game.documentTypes[name]!.includes(value)) throw new Error(`"${value}" is not a valid type for ${name}`);
    },
  });
  return { type, system: new TypeDataField(name) };
}
