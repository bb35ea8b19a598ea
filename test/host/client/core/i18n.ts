import { ArrayField, SchemaField } from "../../common/fields/nested";
import type { DataField } from "../../common/fields/field";
import type { DataModel } from "../../common/model";
import { expandObject, getProperty, mergeObject, text, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { game } from "./state";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** The English strings, for a browser whose language is another. */
  readonly #english: Data = {};

  async initialize(): Promise<void> {
    this.lang = document.documentElement.lang = text(game.settings.get("core", "language"));
    for (const { lang, path } of [{ lang: "en", path: "" }, ...(game.system.languages ?? [])]) {
      const table = this.#tableFor(lang);
      const url = path ? `/systems/${game.system.id}/${path}` : "/host/en.json";
      if (table) mergeObject(table, expandObject((await (await fetch(url)).json()) as Data));
    }
  }

  #tableFor(lang: string): Data | undefined {
    if (lang === this.lang) return this.translations;
    return lang === "en" ? this.#english : undefined;
  }

  #find(key: string, fallback = true): string | undefined {
    const found = getProperty(this.translations, text(key)) ?? (fallback && getProperty(this.#english, text(key)));
    return typeof found === "string" ? found : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Only v14 fills in placeholders here. */
  localize(key: string, data?: Data): string {
    if (data && runtime.generation >= 14) return this.format(key, data);
    return this.#find(key) ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => text(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    return objects.sort((a, b) => text(getProperty(a, key)).localeCompare(text(getProperty(b, key)), this.lang));
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const label = (field: DataField, path: string): void => {
      for (const prefix of prefixes) {
        for (const part of ["label", "hint"] as const) {
          const key = `${prefix}.FIELDS${path}.${part}`;
          if (game.i18n.has(key)) field[part] = game.i18n.localize(key);
        }
      }
      if (field instanceof ArrayField) label(field.element, `${path}.element`);
      if (field instanceof SchemaField) for (const [name, inner] of field.entries()) label(inner, `${path}.${name}`);
    };
    label(model.schema, "");
  }
}
