// Brings plain source data up to date, in place. It may be a whole `system`, or the part that a token overrides.
import * as v from "valibot";
import { Data, isRecord, SCHEMA_VERSION } from "../../engine";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

/**
 * By the format that each leads to. One must leave absent keys absent. For the part that an unlinked token overrides,
 * `inherited` is its actor's data, in today's format.
 */
export type Migrations = Readonly<Record<number, (system: Data, inherited?: Data) => void>>;

export const Correction = v.object({ path: v.string(), was: v.string(), now: v.string(), before: v.optional(Data) });
/** A value that loading changed, as JSON. A migration is a change of `schemaVersion`, with all the data `before` it. */
export type Correction = v.InferOutput<typeof Correction>;

/** A data model's class. */
export interface Format {
  schema: unknown;
  migrations: Migrations;
}

export function isFormat(value: unknown): value is Format {
  return typeof value === "function" && "migrations" in value;
}

export function modelOf(type: string): Format | undefined {
  const model: unknown = { ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels }[type];
  return isFormat(model) ? model : undefined;
}

/** Data that doesn't say its format is taken to be today's. Data from a newer format is left alone. */
export function migrateSystem({ schema, migrations }: Format, system: Data, inherited?: Data): Correction[] {
  const from = typeof system.schemaVersion === "number" ? system.schemaVersion : SCHEMA_VERSION;
  if (from > SCHEMA_VERSION) return [];
  if (from === SCHEMA_VERSION) return resetUnfitValues(schema, system, "");

  const before = structuredClone(system);
  for (let version = from + 1; version <= SCHEMA_VERSION; version++) migrations[version]?.(system, inherited);
  system.schemaVersion = SCHEMA_VERSION;
  const upgrade = { path: "schemaVersion", was: String(from), now: String(SCHEMA_VERSION), before };
  return [upgrade, ...resetUnfitValues(schema, system, "")];
}

/** A copy of some whole data in today's format, with any field that has been added since. */
export function upgradedCopy(format: Format, system: Data): Data {
  const copy = structuredClone(system);
  migrateSystem(format, copy);
  addMissingValues(format.schema, copy);
  return copy;
}

function addMissingValues(field: unknown, value: unknown): void {
  if (Array.isArray(value)) for (const member of value) addMissingValues(childOf(field, ""), member);
  if (!(field instanceof SchemaField) || !isRecord(value)) return;
  const fields: unknown = field.fields;
  for (const key of Object.keys(fields ?? {})) {
    const child = childOf(field, key);
    if (value[key] === undefined) value[key] = child?.getInitialValue({});
    else addMissingValues(child, value[key]);
  }
}

/** Foundry would hide a document for one such value, so each goes back to its field's initial value. */
function resetUnfitValues(parent: unknown, holder: Data | unknown[], prefix: string): Correction[] {
  const corrections: Correction[] = [];
  for (const key of Object.keys(holder)) {
    const field = childOf(parent, key);
    const value: unknown = Reflect.get(holder, key);
    if (!field || value === undefined) continue;
    if (!fitsField(field, value)) {
      const now: unknown = field.getInitialValue({});
      Object.assign(holder, { [key]: now });
      corrections.push({ path: prefix + key, was: JSON.stringify(value), now: JSON.stringify(now ?? null) });
    } else if (isRecord(value) || Array.isArray(value)) {
      corrections.push(...resetUnfitValues(field, value, `${prefix}${key}.`));
    }
  }
  return corrections;
}

function childOf(parent: unknown, key: string): foundry.data.fields.DataField.Any | undefined {
  const child: unknown =
    parent instanceof ArrayField ? parent.element : parent instanceof SchemaField && parent.get(key);
  return child instanceof foundry.data.fields.DataField ? child : undefined;
}

function fitsField(field: foundry.data.fields.DataField.Any, value: unknown): boolean {
  if (value === null) return field.nullable;
  if (field instanceof SchemaField) return isRecord(value);
  if (field instanceof NumberField) return value !== "" && typeof value !== "object" && Number.isFinite(Number(value));
  if (!(field instanceof StringField) || !Array.isArray(field.choices)) return true;
  return field.choices.some((choice) => choice === value) || (value === "" && field.blank);
}
