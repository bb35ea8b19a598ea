import { type Json, type Setting, valueAt } from "../engine";
import { untypedSettings } from "./compat";

/** Registers one of the world's settings. `onChange` is called on every client. */
export function registerSetting(setting: Setting, onChange?: () => void): void {
  const { key, strings, choices } = setting;
  const shown = strings && { name: `SORCERIES.${strings}.name`, hint: `SORCERIES.${strings}.hint` };
  const type: unknown = valueAt(Object(setting.default), "constructor");
  const config = { scope: "world", config: Boolean(strings), type, default: setting.default, choices, onChange };
  untypedSettings().register("sorceries", key, { ...shown, ...config });
}

export function readSetting<Value>({ key }: Setting<Value>): Value {
  return untypedSettings<Value>().get("sorceries", key);
}

export async function writeSetting(key: string, value: Json): Promise<void> {
  await untypedSettings().set("sorceries", key, value);
}
