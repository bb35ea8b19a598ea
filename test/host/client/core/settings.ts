import { DataField } from "../../common/fields/field";
import { DataModel } from "../../common/model";
import { deepClone, text, type Data } from "../../common/objects";
import { deprecated, runtime } from "../../common/runtime";
import { isSubclass } from "../../common/utils";
import type { ApplicationV2 } from "../applications/application";
import type { Setting } from "../documents/library";
import { CONFIG } from "./config";
import { guarded, Hooks } from "./hooks";
import { game, internal } from "./state";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: string;
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options?: Data, userId?: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  get storage(): Map<string, unknown> {
    const stored = internal.storedSettings;
    return new Map<string, unknown>(Object.entries({ client: localStorage, world: stored, user: stored }));
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const scope = config.scope === "world" || config.scope === "user" ? config.scope : "client";
    if (config.type instanceof DataField) config.default ??= config.type.getInitialValue();
    this.settings.set(`${namespace}.${key}`, { ...config, default: config.default ?? null, namespace, key, scope });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type !== "function") throw new Error("A settings menu's type must be an application class");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    if (isRetired(id)) return null;
    const config = this.#config(id);
    // World settings can be read during `init`, before there are documents.
    const json = config.scope === "client" ? localStorage.getItem(id) : storedSource(id, config)?.value;
    return prepare(config, json === null || json === undefined ? deepClone(config.default) : JSON.parse(text(json)));
  }

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    if (isRetired(id)) return null;
    const config = this.#config(id);
    const json = JSON.stringify(cleanValue(config, value) ?? config.default);
    if (config.scope === "client") {
      if (localStorage.getItem(id) !== json) {
        localStorage.setItem(id, json);
        announceSetting(id, {}, game.userId);
        Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
      }
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const stored: Setting | undefined = internal.storedSettings!.get(storedSource(id, config)?._id);
      const user = config.scope === "user" ? game.userId : null;
      await (stored?.update({ value: json }) ?? CONFIG.Setting.documentClass.create({ key: id, user, value: json }));
    }
    return this.get(namespace, key);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }
}

export function announceSetting(id: string, options: Data, userId: string): void {
  const config = game.settings.settings.get(id);
  if (config) guarded(id, () => config.onChange?.(game.settings.get(config.namespace, config.key), options, userId));
}

/** Some v14 builds answer null for the old roll mode, which makes private rolls public. */
function isRetired(id: string): boolean {
  if (id !== "core.rollMode" || runtime.generation < 14) return false;
  deprecated('the setting "core.rollMode". Use "core.messageMode".');
  return true;
}

function storedSource(id: string, { scope }: SettingConfig): { _id: string; value?: unknown } | undefined {
  const user = scope === "user" ? game.userId : null;
  return game.data.settings!.findLast((source) => source.key === id && source.user === user);
}

function cleanValue({ type }: SettingConfig, value: unknown): unknown {
  if (isSubclass(type, DataModel)) return new (type as typeof DataModel)(deepClone(value as Data));
  if (!(type instanceof DataField)) return value;
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  if (failure) throw new Error(failure.message);
  return cleaned;
}

function prepare({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (isSubclass(type, DataModel)) return (type as typeof DataModel).fromSource((value ?? {}) as Data);
  const cast = [String, Number, Boolean].find((primitive) => primitive === type);
  return cast && value !== null ? (cast as (value: unknown) => unknown)(value) : value;
}
