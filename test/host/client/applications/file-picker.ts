import { h, labelled } from "../core/dom";
import { DialogV2 } from "./dialog";

/** Asks for a path. It does not browse. */
export class FilePicker {
  constructor(readonly options: { current?: string | null; callback?: (path: string) => unknown } = {}) {}

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<this> {
    const { current, callback } = this.options;
    const dialog = new DialogV2({
      window: { title: "Choose a file" },
      position: { width: 440 },
      content: h(
        "div",
        {},
        labelled("Path", h("input", { type: "text", name: "file", value: current, autofocus: true })),
      ),
      buttons: [
        {
          action: "ok",
          label: "Select",
          callback: (_: Event, { form }: HTMLButtonElement) => callback?.(form!.querySelector("input")!.value),
        },
      ],
    });
    await dialog.render({ force: true });
    return this;
  }
}
