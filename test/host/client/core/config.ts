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
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Record<string, SheetRegistration>>;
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
  Actor: DocumentConfig & { trackableAttributes: Data };
  ActiveEffect: DocumentConfig & { legacyTransferral: boolean };
  ChatMessage: DocumentConfig & { modes?: Modes };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Dice: { rolls: (typeof Roll)[]; terms: Record<string, typeof Die>; randomUniform: () => number; rollModes: Modes };
  TextEditor: { enrichers: Enricher[] };
  debug: Data;
  fontDefinitions: Data;
  queries: Record<string, (data: unknown, options: Data) => unknown>;
  specialStatusEffects: Record<string, string>;
  statusEffects: StatusEffect[];
  time: { roundTime: number; turnTime: number };
  ui: Record<string, new () => ApplicationV2>;
}

export const CONFIG = {} as Config;
