import * as v from "valibot";
import {
  type ActorDoc,
  actorMadeBy,
  type Data,
  localize,
  Refusal,
  startAction,
  stringsKey,
  typeName,
} from "../../engine";
import { client, templatePath, world } from "../../foundry";
import { once } from "../buttons/act-button";
import type { Control } from "../forms/controls";
import type { FieldView } from "../forms/fields";
import { FormState } from "../forms/form-state";
import { ReferenceWindow } from "../forms/reference";
import { SorceriesWindow } from "../forms/window";
import type { WizardPage, WizardPlan, WizardStep } from "../games/wizard-plan";
import { openSheet } from "../open-sheet";
import { StoredDraft } from "./drafts";

interface WizardView extends Pick<WizardPage, "html"> {
  steps: { index: number; number: number; name: string; current: boolean; reachable: boolean }[];
  title: string;
  intro: string;
  roll: string;
  refusal: string | undefined;
  fields: FieldView[];
  warnings: string[];
  back: { index: number } | false;
  isLast: boolean;
  blocked: boolean;
}

function stringsKeyOf({ game, id = "wizard" }: WizardPlan<Data>): string {
  return `${game}.${id}`;
}

/** Foundry names an unnamed actor after its type, and numbers the second. */
function givenName({ name, type }: ActorDoc): string {
  return name.replace(/ \(\d+\)$/, "") === typeName("Actor", type) ? "" : name;
}

const Suggested = v.fallback(v.record(v.string(), v.unknown()), {});

function isBlank(value: unknown): boolean {
  return String(value).trim() === "";
}

/** Guided character creation. The draft outlasts the window and a reload. */
export class Wizard extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["wizard"],
    position: { height: 660 },
    window: { resizable: true },
    actions: {
      help(this: Wizard): Promise<void> {
        return ReferenceWindow.open(stringsKey(this.#plan.action), this.#plan.game, this.element);
      },
      goTo(this: Wizard, _event: PointerEvent, button: HTMLElement): Promise<void> {
        return this.#update({ step: Number(button.dataset.step) });
      },
      randomise(this: Wizard, event: PointerEvent): Promise<void> {
        return this.#whileBusy(event, () => this.#suggest());
      },
      press(this: Wizard, event: PointerEvent, button: HTMLElement): Promise<void> {
        return this.#whileBusy(event, async () => this.#update((await this.#step.press?.(this.#draft, button)) ?? {}));
      },
      randomCharacter(this: Wizard, event: PointerEvent): Promise<void> {
        return this.#whileBusy(event, () => this.#randomCharacter());
      },
    },
  };
  static override PARTS = { wizard: { template: templatePath("core/wizard") } };

  /** With no actor, finishing has the GM's client create one for this user. */
  static async open(plan: WizardPlan<Data>, actor: ActorDoc | null): Promise<void> {
    const key = `${plan.game}-${plan.id ?? "wizard"}-${actor?.uuid.replaceAll(".", "-") ?? "new"}`;
    const id = `sorceries-wizard-${key}`;
    const wizard = foundry.applications.instances.get(id) ?? new Wizard(id, key, plan, actor);
    await wizard.render({ force: true });
  }

  /** Keeps what each open wizard says about the GM true. */
  static watch(): void {
    Hooks.on("userConnected", () => {
      for (const app of foundry.applications.instances.values()) if (app instanceof Wizard) void app.render();
    });
  }

  readonly #stored: StoredDraft;
  readonly #plan: WizardPlan<Data>;
  readonly #actor: ActorDoc | null;
  readonly #state: FormState;
  #stage: "drafting" | "finishing" | "finished" = "drafting";

  private constructor(id: string, key: string, plan: WizardPlan<Data>, actor: ActorDoc | null) {
    super({
      id,
      classes: [plan.game],
      window: { title: localize(`${stringsKeyOf(plan)}.title`) },
      position: { width: plan.width ?? 600 },
    });
    this.#stored = new StoredDraft(key);
    this.#plan = plan;
    this.#actor = actor;
    const saved = {
      ...(actor && { name: givenName(actor), ...plan.start(actor) }),
      ...this.#stored.restore(),
    };
    this.#state = new FormState({ ...saved, ...v.parse(plan.draft, saved) });
  }

  get #draft(): Data {
    return v.parse(this.#plan.draft, this.#state.values);
  }

  get #step(): WizardStep<Data> {
    return this.#plan.steps[Number(this.#state.values.step ?? 0)] ?? this.#plan.steps[0];
  }

  protected override async view(): Promise<WizardView> {
    const { steps } = this.#plan;
    const strings = stringsKeyOf(this.#plan);
    const current = steps.indexOf(this.#step);
    const pages = await Promise.all(steps.map((step) => this.#page(step)));
    const firstGap = pages.findIndex(({ complete }) => !complete);
    const isReachable = (index: number): boolean => firstGap < 0 || index <= firstGap;
    const key = `${strings}.${this.#step.id}`;
    return {
      steps: steps.map((step, index) => ({
        index,
        number: index + 1,
        name: localize(`${strings}.${step.id}.name`),
        current: index === current,
        reachable: isReachable(index),
      })),
      title: localize(`${strings}.title`),
      intro: localize(`${key}.intro`),
      roll: localize(`${key}.roll`),
      html: pages[current]?.html,
      refusal: pages[current]?.refusal,
      fields: this.#state.view(pages[current]?.fields ?? [], pages[current]?.usual),
      warnings: [
        this.#gmWarning(pages),
        ...(pages[current]?.warnings ?? []),
        this.#actor && this.#plan.warning(this.#actor),
      ].flatMap((warning) => warning ?? []),
      back: current > 0 && { index: current - 1 },
      isLast: current === steps.length - 1,
      blocked: !isReachable(current + 1),
    };
  }

  #gmWarning(pages: readonly WizardPage[]): string | undefined {
    if (game.users.activeGM) return undefined;
    if (!this.#actor || this.#plan.needsGm) return localize("wizard.needsGm");
    const waiting = this.#plan.steps.find(({ needsGm }, index) => needsGm && !pages[index]?.complete);
    return (
      waiting && localize("wizard.rollNeedsGm", { roll: localize(`${stringsKeyOf(this.#plan)}.${waiting.id}.roll`) })
    );
  }

  async #page(step: WizardStep<Data>): Promise<WizardPage & { refusal?: string }> {
    try {
      return await step.page(this.#draft);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { complete: false, refusal: error.message };
    }
  }

  protected override changed(control: Control): Promise<void> {
    this.#state.take(control);
    return this.#update({});
  }

  protected override typed(control: Control): Promise<void> {
    return this.changed(control);
  }

  protected override async submitted(): Promise<void> {
    if (!(await this.#page(this.#step)).complete) return;
    const next = this.#plan.steps.indexOf(this.#step) + 1;
    await (next < this.#plan.steps.length ? this.#update({ step: next }) : this.#finish());
  }

  async #update(changes: Data): Promise<void> {
    this.#state.values = { ...this.#state.values, ...changes };
    this.#keep();
    await this.render();
  }

  #keep(): void {
    this.#stored.keep(this.#stage === "finished" ? {} : this.#state.values);
  }

  #whileBusy(event: PointerEvent, work: () => Promise<void>): Promise<void> {
    const { element } = this;
    return once(this.id, event, () => {
      element.ariaBusy = "true";
      return work().finally(() => (element.ariaBusy = null));
    });
  }

  /** Leaves a step to chance, apart from text that the user wrote, even while it was being rolled. */
  async #suggest(): Promise<void> {
    const step = this.#step;
    const { fields = [] } = await this.#page(step);
    const rolled = Object.entries(await step.randomise(this.#draft));
    const { values } = this.#state;
    const earlier = v.parse(Suggested, values.suggested);
    const isTheirs = (name: string): boolean =>
      fields.some((field) => field.name === name && field.type === "text") &&
      !!values[name] &&
      values[name] !== earlier[name];
    const fresh = Object.fromEntries(rolled.filter(([name]) => !isTheirs(name)));
    await this.#update({ ...fresh, suggested: { ...earlier, ...fresh } });
  }

  async #randomCharacter(): Promise<void> {
    for (const step of this.#plan.steps) {
      const blanks = (): string[] => step.fills.filter((name) => isBlank(this.#draft[name]));
      if (step.reconcile) await this.#update(await step.reconcile(this.#draft));
      if (blanks().length === 0) continue;
      const rolled = await step.randomise(this.#draft);
      await this.#update(Object.fromEntries(blanks().map((name) => [name, rolled[name]])));
    }
    await this.#finish();
  }

  async #finish(): Promise<void> {
    if (this.#stage !== "drafting") return;
    const start = { ...this.#plan.finish(this.#draft), withDialog: false };
    this.#stage = "finishing";
    const card = await startAction(client, this.#plan.action, this.#actor, start).finally(
      () => (this.#stage = "drafting"),
    );
    if (!card) return;
    this.#stage = "finished";
    this.#keep();
    await this.close();
    await openSheet(this.#actor ?? actorMadeBy(world, card));
  }

  protected override async _preClose(...args: Parameters<SorceriesWindow["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    this.#stored.send();
  }
}
