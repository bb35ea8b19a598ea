import type { Data } from "../../common/objects";
import { Semaphore } from "../../common/utils";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { watchInstance } from "../core/recorder";
import { game, ui } from "../core/state";
import { ContextMenu, type MenuEntry } from "./context-menu";
import { closePopup, detachControls, isDetached } from "./detached";
import { FormDataExtended } from "./form-data";
import { buildFrame, place, showControls, type FrameParts } from "./frame";
import { BASE_OPTIONS, mergeOptions } from "./options";
import type { AppOptions, FormOptions, HeaderControl, Position, RenderOptions, TabGroup } from "./options";
import { prepareTabs, showTab } from "./tabs";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topZ = 100;

export class ApplicationV2 extends EventTarget {
  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  readonly #queue = new Semaphore(1);
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: FrameParts | undefined;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const { TABS } = this.constructor as typeof ApplicationV2;
    this.tabGroups = Object.fromEntries(Object.entries(TABS).map(([group, { initial }]) => [group, initial ?? null]));
    watchInstance(this, ["options", "position", "tabGroups"]);
  }

  static BASE_APPLICATION: object = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  /** Null before the first render and after closing. */
  get element(): HTMLElement {
    return this.#element!;
  }
  get form(): HTMLFormElement | null {
    return (
      ([this.#element, this.#frame?.content].find((node) => node?.localName === "form") as HTMLFormElement) ?? null
    );
  }
  get window(): Partial<FrameParts> {
    return this.#frame ?? {};
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirst = (options.isFirstRender = !this.#element);
    if ((isFirst && !options.force) || !this.#mayRender(options)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirst) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (isFirst) this.#element = await this._renderFrame(options);
      if (isFirst) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    } catch (cause) {
      if (isFirst) this.#element = null;
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    instances.set(this.id, this);
    if (isFirst) this._insertElement(this.element);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirst) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.force) await this.maximize();
    return this;
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return false;
    }
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(prefix + name, this, ...args);
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    this.#callHooks(event, ...args);
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender)
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    const groups = Object.keys(this.tabGroups);
    if (options.tab)
      Object.assign(this.tabGroups, typeof options.tab === "string" ? { [groups[0]!]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }
  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }
  _prepareTabs(group: string): Data {
    return prepareTabs(this, group);
  }
  changeTab(tab: string, group: string, _options: Data = {}): void {
    showTab(this, tab, group);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (element.localName === "form") element.setAttribute("autocomplete", "off");
    this.#frame = this.hasFrame ? buildFrame(this, element) : undefined;
    return Promise.resolve(element);
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML.`);
  }
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }
  _removeElement(element: HTMLElement): void {
    element.remove();
  }
  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _updateFrame({ window = {} }: RenderOptions): void {
    const frame = this.#frame!;
    if ("title" in window) frame.title.textContent = window.title ?? "";
    if ("icon" in window) frame.icon.className = `window-icon ${window.icon}`;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    showControls(this, frame, [...controls, ...detachControls(this)]);
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._removeElement(this.#element);
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      closePopup(this);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned || isDetached(this)) return this.position;
    Object.assign(this.position, place(this.#element, this.position));
    this._onPosition(this.position);
    return this.position;
  }
  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String((this.position.zIndex = ++topZ));
  }
  minimize(): Promise<void> {
    return Promise.resolve(void this.#element?.classList.toggle("minimized", this.options.window.minimizable));
  }
  maximize(): Promise<void> {
    return Promise.resolve(this.#element?.classList.remove("minimized"));
  }
  toggleControls(expanded?: boolean): Promise<void> {
    return Promise.resolve(void this.#frame?.controlsDropdown.classList.toggle("expanded", expanded));
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action ?? "";
    if (name !== "toggleControls") void this.toggleControls(false);
    if (!target) return undefined;
    if (name === "close") return event.button || this.close();
    if (name === "toggleControls") return this.toggleControls();
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }
  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-action]")!.dataset;
    if (!event.button) this.changeTab(tab, group, { event });
  }
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _createContextMenu(
    entries: () => MenuEntry[],
    selector: string,
    { container = this.element, ...options } = {},
  ): ContextMenu {
    return new ContextMenu(container, selector, entries.call(this), options);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options: Data = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return Promise.resolve(
      handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options),
    );
  }
}
