export { EmbeddedDataField } from "./embedded";
export { DataField } from "./field";
export { ArrayField, SchemaField, SetField, TypedObjectField } from "./nested";
export {
  AnyField,
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  ForeignDocumentField,
  HTMLField,
  IntegerSortField,
  JSONField,
  NumberField,
  ObjectField,
  StringField,
} from "./simple";
export { TypedSchemaField } from "./typed-schema";
