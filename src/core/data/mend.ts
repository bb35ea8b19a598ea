// Brings plain source data up to date, in place. It may be a whole `system`, or the part that a token overrides.
import * as v from "valibot";
import { isRecord } from "../json";
import type { Data } from "../ledger/change";
import { SCHEMA_VERSION } from "./version";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** By the format that each leads to. One must leave absent keys absent. */
export type Migrations = Readonly<Record<number, (system: Data) => void>>;

export const Mending = v.object({ path: v.string(), was: v.string(), now: v.string() });
/** A value that was changed, with both values as JSON. A migration shows as a change of `schemaVersion`. */
export type Mending = v.InferOutput<typeof Mending>;

export interface Format {
  schema: unknown;
  migrations: Migrations;
}

/** `assumed` is the format of data that doesn't say. Data from a newer format is left alone. */
export function mend({ schema, migrations }: Format, system: Data, assumed = SCHEMA_VERSION): Mending[] {
  const from = typeof system.schemaVersion === "number" ? system.schemaVersion : assumed;
  if (from > SCHEMA_VERSION) return [];
  for (let version = from + 1; version <= SCHEMA_VERSION; version++) migrations[version]?.(system);
  if (from === SCHEMA_VERSION) return repairWithin(schema, system, "");
  system.schemaVersion = SCHEMA_VERSION;
  return [
    { path: "schemaVersion", was: String(from), now: String(SCHEMA_VERSION) },
    ...repairWithin(schema, system, ""),
  ];
}

/** Foundry would hide a document for one such value, so each goes back to its field's initial value. */
function repairWithin(parent: unknown, holder: Data | unknown[], prefix: string): Mending[] {
  return Object.entries(holder).flatMap(([key, value]: [string, unknown]) => {
    const field = childOf(parent, key);
    if (!field || value === undefined) return [];
    if (suits(field, value)) {
      return isRecord(value) || Array.isArray(value) ? repairWithin(field, value, `${prefix}${key}.`) : [];
    }
    const now: unknown = field.getInitialValue({});
    Object.assign(holder, { [key]: now });
    return [{ path: prefix + key, was: JSON.stringify(value), now: JSON.stringify(now ?? null) }];
  });
}

function childOf(parent: unknown, key: string): foundry.data.fields.DataField.Any | undefined {
  const child: unknown =
    parent instanceof ArrayField ? parent.element : parent instanceof SchemaField && parent.get(key);
  return child instanceof foundry.data.fields.DataField ? child : undefined;
}

function suits(field: foundry.data.fields.DataField.Any, value: unknown): boolean {
  if (value === null) return field.nullable;
  if (field instanceof SchemaField) return isRecord(value);
  if (field instanceof NumberField) return value !== "" && typeof value !== "object" && Number.isFinite(Number(value));
  const choices: unknown = field instanceof StringField && field.choices;
  return (
    !Array.isArray(choices) || choices.includes(value) || (value === "" && field instanceof StringField && field.blank)
  );
}
