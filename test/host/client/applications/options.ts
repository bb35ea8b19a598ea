import { deepClone, isPlain, type Data } from "../../common/objects";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: "section";
  contentClasses: string[];
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: { object: Data }, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  window: WindowOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: ({ id: string; label?: string; cssClass?: string } & Data)[];
  initial?: string;
  labelPrefix?: string;
}

export const BASE_OPTIONS: Data = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

/** Objects are merged and arrays are joined, so a subclass adds to its parents' classes and controls. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const before = target[key];
    if (Array.isArray(before) && Array.isArray(value)) before.push(...deepClone(value as unknown[]));
    else if (isPlain(before) && isPlain(value)) mergeOptions(before, value);
    else target[key] = deepClone(value);
  }
  return target;
}
