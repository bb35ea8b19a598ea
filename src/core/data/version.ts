import { whole } from "./fields";

const { ArrayField, ObjectField } = foundry.data.fields;

/** The format of the data that this release stores. See "Stored data" in docs/architecture.md. */
export const SCHEMA_VERSION = 1;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.schemaVersion": number;
  }
}

const schema = () => ({
  schemaVersion: whole(SCHEMA_VERSION),
  /** What loading had to change, kept until a GM's client has saved it and said so. */
  mended: new ArrayField(new ObjectField()),
});

/** The fields that every model starts with. */
export const storedFields = schema;

export function registerWorldVersion(): void {
  game.settings.register("sorceries", "schemaVersion", { scope: "world", config: false, type: Number, default: 0 });
}

/** The format that the whole world has been brought up to, or 0 if it has never been opened. */
export function worldVersion(): number {
  return game.settings.get("sorceries", "schemaVersion");
}

export function isWorldNewer(): boolean {
  return worldVersion() > SCHEMA_VERSION;
}
