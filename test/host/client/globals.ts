import Handlebars from "handlebars";
import { ForcedDeletion, ForcedReplacement } from "../common/changes";
import { Collection } from "../common/collection";
import { CONST } from "../common/constants";
import { modelObserver } from "../common/model";
import { getProperty, setProperty, type Data } from "../common/objects";
import { deprecated, lacks, runtime } from "../common/runtime";
import { api, getDocumentClass, MOVED_GLOBALS, V14_ONLY } from "./api";
import { CONFIG } from "./core/config";
import { SHOW_ICON } from "./documents/active-effect";
import { connection } from "./core/connection";
import { Hooks } from "./core/hooks";
import { isRecording, touched, watchClass, watchClassesIn, watchInstance } from "./core/recorder";
import { game, ui } from "./core/state";
import { Roll } from "./dice/roll";
import { canvas } from "./documents/canvas";
import { BaseDocument } from "./documents/document";
import * as documents from "./documents/index";
import { fromUuid, fromUuidSync } from "./documents/uuid";
import { INERT_DOCUMENTS, INERT_GLOBALS, INERT_NAMESPACES, inertClass } from "./inert";
import { defineGlobal, guard } from "./namespaces";

/** Foundry has these and the host does not. Any other unknown name is a system's or a module's, and is undefined. */
const UNIMPLEMENTED = {
  game: "audio compendiumArt gamepad issues keyboard mouse permissions playlists video webrtc workers",
  ui: "activeWindow controls macros menu nav pause playlists webrtc",
};

function missingFromFoundry(name: string, key: string): unknown {
  if (name.slice("foundry.".length) in V14_ONLY) return undefined;
  if (/^[A-Z][a-z]/.test(key) || key.startsWith("HTML")) return inertClass(name);
  return INERT_NAMESPACES.test(name) ? guard(name, {}, { missing: missingFromFoundry }) : lacks(name);
}

/** The plain name of a document that is drawn on the canvas belongs to its drawing. */
function globalName(name: string): string {
  return ["Adventure", "CombatantGroup", "Playlist", "RegionBehavior"].includes(name) ? name : `${name}Document`;
}

function openNamespace<T extends object>(path: "game" | "ui", target: T): T {
  return guard(path, target, {
    missing: (name, key) => (UNIMPLEMENTED[path].split(" ").includes(key) ? lacks(name) : undefined),
  });
}

export function exposeGlobals(): void {
  const isV14 = runtime.generation >= 14;
  if (isV14) for (const [path, value] of Object.entries(V14_ONLY)) setProperty(api, path, value);
  watchEverything();

  const constants = isV14 ? { ...CONST, ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON } : CONST;
  const foundry = guard("foundry", { ...api, CONST: constants }, { missing: missingFromFoundry, depth: 9 });
  const namespaces = {
    foundry,
    game: openNamespace("game", game),
    ui: openNamespace("ui", ui),
    CONFIG: guard("CONFIG", CONFIG, { missing: () => undefined, depth: isRecording ? 1 : 0 }),
    CONST: guard("CONST", constants, { missing: lacks }),
    canvas: guard("canvas", canvas, { missing: lacks }),
    Hooks,
  };
  for (const [name, value] of Object.entries(namespaces)) defineGlobal(name, () => value, { isNamespace: true });

  const v14Globals = isV14
    ? {
        _del: new ForcedDeletion(),
        _replace: (value: unknown) => ForcedReplacement.create(value),
        _loc: (key: string, data?: Data) => game.i18n.localize(key, data),
      }
    : {};
  const inert = Object.fromEntries(
    [...INERT_GLOBALS, ...INERT_DOCUMENTS.map(globalName)].map((name) => [name, inertClass(name)]),
  );
  const values: Data = {
    ...documents,
    ...v14Globals,
    ...inert,
    Collection,
    Handlebars,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  };
  for (const [name, value] of Object.entries(values)) defineGlobal(name, () => value);

  for (const [name, path] of Object.entries(MOVED_GLOBALS)) {
    defineGlobal(name, () => {
      deprecated(`the global "${name}". Use foundry.${path}.${name}.`);
      return path
        .split(".")
        .concat(name)
        .reduce<unknown>((owner, key) => (owner as Data)[key], foundry);
    });
  }

  const previewHost = {
    touched,
    writes: connection.writes,
    setLatency: (minMs: number, maxMs: number, seed?: number) => connection.setLatency(minMs, maxMs, seed),
    disconnectAfterWrites: (count: number) => connection.disconnectAfterWrites(count),
  };
  Object.assign(globalThis, { previewHost });
}

function watchEverything(): void {
  if (!isRecording) return;
  for (const path of ["i18n", "settings", "socket", "time", "tooltip", "tours", "keybindings"])
    watchClass((getProperty(game, path) as object).constructor, `game.${path}.`);
  watchClass(ui.notifications.constructor, "ui.notifications.");
  watchClassesIn(api);
  for (const key of ["system", "release", "world"] as const)
    Object.assign(game, { [key]: guard(`game.${key}`, game[key], { missing: () => undefined }) });
  modelObserver.prepared = (model) =>
    watchInstance(model, [
      "_source",
      "parent",
      ...(model instanceof BaseDocument ? ["pack", ...model.schema.keys()] : []),
    ]);
}
