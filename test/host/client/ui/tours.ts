import { Collection } from "../../common/collection";
import { button, cleanHTML, fragment, h } from "../core/dom";
import { game } from "../core/state";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  id?: string;
  namespace?: string;
  title: string;
  description?: string;
  steps: Step[];
  display?: boolean;
  restricted?: boolean;
}

let active: Tour | null = null;

/** Shows each step in a box, and rings its target. Progress lasts until the page is reloaded. */
export class Tour {
  id: string | undefined;
  namespace: string | undefined;
  targetElement: Element | null = null;
  #index = -1;
  #box: HTMLElement | undefined;

  constructor(readonly config: TourConfig) {
    this.id = config.id;
    this.namespace = config.namespace;
  }

  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };

  static get activeTour(): Tour | null {
    return active;
  }
  static get tourInProgress(): boolean {
    return !!active;
  }

  static async fromJSON(path: string): Promise<Tour> {
    return new this((await (await fetch(path)).json()) as TourConfig);
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }
  get steps(): Step[] {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }
  get stepIndex(): number {
    return this.#index;
  }
  get currentStep(): Step | null {
    return this.steps[this.#index] ?? null;
  }
  get hasNext(): boolean {
    return this.#index < this.steps.length - 1;
  }
  get hasPrevious(): boolean {
    return this.#index > 0;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    const { UNSTARTED, IN_PROGRESS, COMPLETED } = Tour.STATUS;
    return this.#index < 0 ? UNSTARTED : this.currentStep ? IN_PROGRESS : COMPLETED;
  }

  start(): Promise<void> {
    if (active && active !== this) return Promise.reject(new Error("Another tour is in progress."));
    return this.progress(0);
  }
  next(): Promise<void> {
    return this.hasNext ? this.progress(this.#index + 1) : this.complete();
  }
  previous(): Promise<void> {
    return this.progress(Math.max(this.#index - 1, 0));
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  exit(): void {
    void this._postStep();
    active = null;
  }

  async progress(index: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.#index = index;
    const step = this.currentStep;
    active = step && this;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    await this._renderStep();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {
    this.#box?.remove();
    this.targetElement?.classList.remove("tour-target");
  }
  async _renderStep(): Promise<void> {
    const { title, content, selector } = this.currentStep!;
    if (selector && !this.targetElement) throw new Error(`The expected targetElement ${selector} does not exist`);
    const controls = [
      this.hasPrevious && button("previous", "Back", { onclick: () => this.previous() }),
      button("next", this.hasNext ? "Next" : "Finish", { onclick: () => this.next() }),
      button("exit", "Leave", { onclick: () => this.exit() }),
    ];
    this.#box = h(
      "aside",
      { class: "tour", "aria-label": this.title },
      h("strong", { class: "step-title" }, game.i18n.localize(title)),
      h("p", { class: "content" }, fragment(cleanHTML(game.i18n.localize(content)))),
      h("footer", { class: "form-footer" }, controls),
    );
    document.body.append(this.#box);
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("You must pass in a Tour instance");
    if (this.has(`${namespace}.${id}`)) throw new Error(`Tour "${namespace}.${id}" has already been registered`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}
