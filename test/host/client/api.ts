import { ForcedDeletion, ForcedReplacement } from "../common/changes";
import { DataModelValidationError, DataModelValidationFailure } from "../common/fields/field";
import type { DocumentName } from "../common/hierarchy";
import { foundryData } from "../common/index";
import { isValidId } from "../common/utils";
import { ApplicationV2, instances } from "./applications/application";
import { ContextMenu } from "./applications/context-menu";
import { DialogV2 } from "./applications/dialog";
import { DocumentSheetConfig, DocumentSheetV2 } from "./applications/document-sheet";
import { DragDrop } from "./applications/drag-drop";
import { FilePicker } from "./applications/file-picker";
import { FormDataExtended } from "./applications/form-data";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin";
import * as inputs from "./applications/inputs";
import { HTMLProseMirrorElement } from "./applications/prose-mirror";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates";
import { TextEditor } from "./applications/text-editor";
import { CONFIG } from "./core/config";
import { cleanHTML, parseHTML } from "./core/dom";
import { readTextFromFile, saveDataToFile } from "./core/files";
import { Hooks } from "./core/hooks";
import { Localization } from "./core/i18n";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./dice/groups";
import { Roll } from "./dice/roll";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms";
import { ActiveEffectTypeDataModel } from "./documents/active-effect";
import { Token } from "./documents/canvas";
import { EmbeddedCollection } from "./documents/collections";
import { CompendiumCollection } from "./documents/compendium";
import type { BaseDocument } from "./documents/document";
import { EmbeddedCollectionField, TypeDataField } from "./documents/fields";
import * as documents from "./documents/index";
import { modifyBatch } from "./documents/requests";
import { describe, Document } from "./documents/stored-document";
import { PrototypeToken } from "./documents/token";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world-collections";
import { ChatLog, ChatPopout } from "./ui/chat-log";
import { CombatTracker } from "./ui/combat-tracker";
import { Compendium, CompendiumDirectory } from "./ui/compendia";
import { ActiveEffectConfig, MacroConfig, RollTableSheet } from "./ui/core-sheets";
import {
  ActorDirectory,
  DocumentDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
} from "./ui/directories";
import { Hotbar } from "./ui/hotbar";
import { AbstractSidebarTab } from "./ui/panel";
import { SettingsConfig } from "./ui/settings-window";
import { Tour } from "./ui/tours";

export function getDocumentClass(name: DocumentName): typeof BaseDocument | undefined {
  return CONFIG[name]?.documentClass;
}

async function fetchJsonWithTimeout(
  url: string,
  init: RequestInit = {},
  { timeoutMs = 30_000 } = {},
): Promise<unknown> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs), ...init });
  if (!response.ok) throw new Error(`${url}: ${response.statusText}`);
  return response.json();
}

/** Enough of a base class for a ForeignDocumentField to point at. */
function baseClass(name: DocumentName): typeof Document {
  return class extends Document {
    static override metadata = describe(name);
  };
}

type Registration =
  Parameters<typeof DocumentSheetConfig.registerSheet> extends [unknown, ...infer Rest] ? Rest : never;

class Actors extends WorldCollection {
  static registerSheet(...args: Registration): void {
    DocumentSheetConfig.registerSheet(documents.Actor, ...args);
  }
  static unregisterSheet(...args: Registration): void {
    DocumentSheetConfig.unregisterSheet(documents.Actor, ...args);
  }
}

class Items extends WorldCollection {
  static registerSheet(...args: Registration): void {
    DocumentSheetConfig.registerSheet(documents.Item, ...args);
  }
  static unregisterSheet(...args: Registration): void {
    DocumentSheetConfig.unregisterSheet(documents.Item, ...args);
  }
}

const {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextInput,
  createTextareaInput,
} = inputs;

/** The global `foundry`, as both generations have it. */
export const api = {
  abstract: { ...foundryData.abstract, Document, EmbeddedCollection },
  applications: {
    api: {
      ApplicationV2,
      DialogV2,
      DocumentSheetV2,
      HandlebarsApplicationMixin,
      Application: ApplicationV2,
      Dialog: DialogV2,
      DocumentSheet: DocumentSheetV2,
    },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { HTMLProseMirrorElement },
    fields: {
      createCheckboxInput,
      createFormGroup,
      createNumberInput,
      createSelectInput,
      createTextInput,
      createTextareaInput,
    },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    settings: { SettingsConfig },
    sheets: {
      ActiveEffectConfig,
      ActorSheetV2,
      ItemSheetV2,
      MacroConfig,
      RollTableSheet,
      ActorSheet: ActorSheetV2,
      ItemSheet: ItemSheetV2,
    },
    sidebar: {
      AbstractSidebarTab,
      DocumentDirectory,
      apps: { ChatPopout, Compendium },
      tabs: {
        ActorDirectory,
        ChatLog,
        CombatTracker,
        CompendiumDirectory,
        ItemDirectory,
        JournalDirectory,
        RollTableDirectory,
      },
    },
    ui: { Hotbar },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token } },
  data: {
    PrototypeToken,
    fields: { ...foundryData.data.fields, EmbeddedCollectionField, TypeDataField },
    validators: { isValidId },
    validation: { DataModelValidationError, DataModelValidationFailure },
  },
  dice: {
    Roll,
    terms: { DiceTerm, Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, RollTerm },
  },
  documents: {
    ...documents,
    BaseActiveEffect: baseClass("ActiveEffect"),
    BaseActor: baseClass("Actor"),
    BaseCards: baseClass("Cards"),
    BaseItem: baseClass("Item"),
    BaseScene: baseClass("Scene"),
    BaseUser: baseClass("User"),
    abstract: { WorldCollection },
    collections: { Actors, CombatEncounters: Combats, CompendiumCollection, Items, Scenes, Users },
  },
  nue: { Tour },
  helpers: { Hooks, Localization },
  utils: {
    ...foundryData.utils,
    cleanHTML,
    readTextFromFile,
    saveDataToFile,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    fetchJsonWithTimeout,
    parseHTML,
    parseUuid,
  },
};

/** By path under `foundry`. In v13 each reads as undefined, so that a system can test for it. */
export const V14_ONLY = {
  "data.ActiveEffectTypeDataModel": ActiveEffectTypeDataModel,
  "data.operators": { ForcedDeletion, ForcedReplacement },
  "documents.modifyBatch": modifyBatch,
};

/** Globals that were moved under `foundry` in v13. They still work, with a warning. */
export const MOVED_GLOBALS = {
  Actors: "documents.collections",
  CompendiumCollection: "documents.collections",
  Items: "documents.collections",
  ActorSheet: "appv1.sheets",
  ItemSheet: "appv1.sheets",
  ContextMenu: "applications.ux",
  DragDrop: "applications.ux",
  FormDataExtended: "applications.ux",
  TextEditor: "applications.ux",
  DocumentSheetConfig: "applications.apps",
  FilePicker: "applications.apps",
  loadTemplates: "applications.handlebars",
  renderTemplate: "applications.handlebars",
  Token: "canvas.placeables",
  Tour: "nue",
};
