import * as v from "valibot";
import {
  type ActorDoc,
  conditionPresets,
  Data,
  durationText,
  localize,
  publicName,
  rulesOfType,
  startAction,
  termsLines,
  USUAL_CONDITION_ICON,
} from "../../engine";
import { client, templatePath, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { SorceriesWindow } from "../forms/window";

interface PresetView {
  name: string;
  img: string;
  summary: string;
  /** As JSON. */
  choices: string;
}

/** The conditions that a GM can put on one character with one more click. */
export class ConditionPicker extends SorceriesWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["condition-picker"],
    position: { width: 400 },
    actions: {
      give(this: ConditionPicker, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        return once(`condition ${this.id}`, event, () => this.#give(dataset.choices));
      },
    },
  };
  static override PARTS = { picker: { template: templatePath("core/condition-picker") } };

  static #latest: ConditionPicker | undefined;

  static async openFor(actor: ActorDoc): Promise<void> {
    const earlier = ConditionPicker.#latest;
    const picker = (ConditionPicker.#latest = new ConditionPicker(actor));
    await picker.render({ force: true });
    await earlier?.close({ animate: false });
  }

  readonly #actor: ActorDoc;
  readonly #game: string;

  private constructor(actor: ActorDoc) {
    const gameId = rulesOfType(actor.type)?.id ?? "";
    super({ window: { title: localize("conditions.addTo", { name: publicName(world, actor) }) }, classes: [gameId] });
    this.#actor = actor;
    this.#game = gameId;
  }

  /** With no preset, it opens the editor. */
  async #give(preset: string | undefined): Promise<void> {
    const choices = { ...v.parse(Data, JSON.parse(preset ?? "{}")), targets: [this.#actor.uuid], game: this.#game };
    await this.close({ animate: false });
    await startAction(client, "core.condition", null, { choices, withDialog: preset === undefined });
  }

  protected override async view(): Promise<{ presets: PresetView[] }> {
    const presets = conditionPresets(world, this.#game).map((written) => ({
      name: written.name,
      img: written.img ?? USUAL_CONDITION_ICON,
      summary: [durationText(this.#game, written.unit, written.amount), termsLines(this.#game, written).join(" ")]
        .filter(Boolean)
        .join(" · "),
      choices: JSON.stringify(written),
    }));
    return { presets };
  }
}
