import { Collection } from "../common/collection";
import type { Data } from "../common/objects";
import { lacks } from "../common/runtime";

// What published systems name or set as they load, for parts of Foundry that the host does not have.
// None of it has any effect.

export const INERT_DOCUMENTS = [
  "Adventure",
  "AmbientLight",
  "AmbientSound",
  "CombatantGroup",
  "Drawing",
  "MeasuredTemplate",
  "Note",
  "Playlist",
  "Region",
  "RegionBehavior",
  "Tile",
  "Wall",
] as const;

/** Core settings that only a canvas would read. */
export const CANVAS_SETTINGS = ["chatBubblesPan", "leftClickRelease", "tokenAutoRotate"];

/** V1 applications. */
export const INERT_GLOBALS = ["Application", "Dialog", "FormApplication"] as const;

export const INERT_NAMESPACES =
  /^foundry\.(appv1|audio|canvas|grid|helpers\.(interaction|media)|applications\.(hud|sheets\.journal)|data\.regionBehaviors)(\.|$)/;

/** A class that a system may name or extend, but not build. */
export function inertClass(path: string): unknown {
  const name = path.split(".").at(-1)!;
  const inert = class {
    constructor() {
      lacks(path);
    }

    static documentName = INERT_DOCUMENTS.find((document) => document === name.replace(/Document$/, ""));

    static get implementation(): unknown {
      return this;
    }
  };
  return Object.defineProperty(inert, "name", { value: name });
}

export function inertConfig() {
  const layers = Object.fromEntries(["tokens", "templates", "tiles", "notes", "regions"].map((name) => [name, {}]));
  return {
    Canvas: { layers, detectionModes: {}, visionModes: {} },
    Actor: { compendiumIndexFields: [] },
    Item: { compendiumIndexFields: [] },
    JournalEntry: { compendiumIndexFields: [] },
    Token: {
      objectClass: inertClass("foundry.canvas.placeables.Token"),
      hudClass: inertClass("foundry.applications.hud.TokenHUD"),
      movement: { actions: {} },
    },
    controlIcons: {},
    ux: {},
  };
}

/** Keeps what is registered. No key ever runs it. */
export class ClientKeybindings {
  readonly actions = new Collection<Data>();

  register(namespace: string, action: string, config: Data): void {
    this.actions.set(`${namespace}.${action}`, config);
  }
}
