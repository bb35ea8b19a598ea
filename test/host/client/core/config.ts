import type { DocumentName } from "../../common/hierarchy";
import type { TypeDataModel } from "../../common/model";
import type { Data } from "../../common/objects";
import type { ApplicationV2 } from "../applications/application";
import type { DocumentSheetV2 } from "../applications/document-sheet";
import type { Roll } from "../dice/roll";
import type { Die } from "../dice/terms";
import type { BaseDocument } from "../documents/document";

export interface SheetRegistration {
  id: string;
  cls: typeof DocumentSheetV2;
  label: string;
  default: boolean;
}

export interface DocumentConfig {
  documentClass: typeof BaseDocument;
  typeLabels: Record<string, string>;
  sheetClasses: Record<string, Record<string, SheetRegistration>>;
}

/** For a document that has sub-types. */
export interface TypedConfig extends DocumentConfig {
  dataModels: Record<string, typeof TypeDataModel>;
  typeIcons: Record<string, string>;
  defaultType?: string;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

export type Modes = Record<string, { label: string; icon: string }>;

export interface Config extends Record<DocumentName, DocumentConfig> {
  Actor: TypedConfig & { trackableAttributes: Data };
  ActiveEffect: TypedConfig & { legacyTransferral: boolean };
  Cards: TypedConfig & { presets: Data };
  ChatMessage: TypedConfig & { modes?: Modes };
  Combat: TypedConfig & { initiative: { formula: string | null; decimals: number } };
  Card: TypedConfig;
  Combatant: TypedConfig;
  Item: TypedConfig;
  JournalEntryPage: TypedConfig;
  Dice: { rolls: (typeof Roll)[]; terms: Record<string, typeof Die>; randomUniform: () => number; rollModes: Modes };
  TextEditor: { enrichers: Enricher[] };
  compendium: { uuidRedirects: Record<string, string> };
  debug: Data;
  fontDefinitions: Data;
  queries: Record<string, (data: unknown, options: Data) => unknown>;
  sounds: Record<"dice" | "lock" | "notification", string>;
  specialStatusEffects: Record<string, string>;
  statusEffects: StatusEffect[];
  time: { roundTime: number; turnTime: number };
  ui: Record<string, new () => ApplicationV2>;
}

export const CONFIG = {} as Config;

/** Empty for a document that has no sub-types. */
export function typedConfig(name: DocumentName): Partial<TypedConfig> {
  return CONFIG[name];
}
