import { expandObject, mergeObject, type Data } from "../../common/objects";
import type { ChangedFile } from "../../common/protocol";
import { instances } from "../applications/application";
import { forgetTemplate } from "../applications/templates";
import { Hooks } from "./hooks";
import { game } from "./state";

/** A template is replaced under its path only, and not under any other name that it was loaded with. */
export function hotReload(file: ChangedFile): void {
  if (!Hooks.call("hotReload", file)) return;
  if (file.extension === "css") {
    for (const style of document.querySelectorAll("style")) {
      style.textContent = style.textContent.replace(new RegExp(`(${file.path})[^"]*`), `$1?${Date.now()}`);
    }
    return;
  }
  if (file.extension !== "json") forgetTemplate(file.path);
  else if (game.system.languages?.some(({ lang, path }) => lang === game.i18n.lang && file.path.endsWith(`/${path}`)))
    mergeObject(game.i18n.translations, expandObject(JSON.parse(file.content) as Data));
  for (const app of instances.values()) void app.render();
}
