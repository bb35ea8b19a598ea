import { deepClone, type Data } from "../../common/objects";
import { mistake } from "../../common/runtime";
import { fragment } from "../core/dom";
import { watchClass } from "../core/recorder";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = options.parts!.flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same context object. */
    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts!) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = parsePart(id, part, html);
        if (part.id) rendered[id].id = `${this.id}-${part.id}`;
        if (this.form) checkFormPart(part, rendered[id]);
      }
      return rendered;
    }

    /** A part that is no longer configured stays on the screen, and what was typed in a replaced part is lost. */
    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const isRoot = this.#descriptors[id]?.root;
        const prior = isRoot ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (isRoot) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        const shown = (this.#parts[id] = isRoot ? content : element);
        if (prior) this._syncPartState(id, shown, prior, state);
        this._attachPartListeners(id, shown, options);
      }
    }

    _preSyncPartState(partId: string, _next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector) => {
        const pane = selector ? prior.querySelector(selector) : prior;
        return [selector, pane?.scrollTop ?? 0, pane?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_partId: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) next.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        (selector ? next.querySelector(selector) : next)?.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    }

    override _onClose(options: Data): void {
      super._onClose(options);
      this.#parts = {};
    }
  }
  watchClass(HandlebarsApplication);
  return HandlebarsApplication;
}

function parsePart(id: string, { root, classes = [] }: Part, html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.append(fragment(html));
  if (root) return holder;
  if (holder.children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
  const element = holder.firstElementChild as HTMLElement;
  element.dataset.applicationPart = id;
  element.classList.add(...classes);
  return element;
}

function checkFormPart({ template }: Part, element: HTMLElement): void {
  if (element.matches("form") || element.querySelector("form")) mistake(`${template} puts a <form> inside a form.`);
  if (element.querySelector("button:not([type])")) {
    mistake(`${template} has a button without a type, which submits the form.`);
  }
}
