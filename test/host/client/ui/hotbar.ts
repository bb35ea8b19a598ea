import type { Data } from "../../common/objects";
import { TextEditor } from "../applications/text-editor";
import { openMenu } from "../applications/context-menu";
import { CONFIG } from "../core/config";
import { h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { Macro } from "../documents/library";
import { fromUuid } from "../documents/uuid";
import { Panel } from "./panel";

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "aside", window: { frame: false, positioned: false } };

  get locked(): boolean {
    return !!game.settings.get("core", "hotbarLock");
  }
  get page(): number {
    return 1;
  }

  override _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    for (const collection of [game.users, game.macros]) collection.apps.push(this);
    return Promise.resolve();
  }

  override _renderHTML(): Promise<HTMLElement> {
    const slots = game.user.getHotbarMacros().map(({ slot, macro }) => {
      const label = macro?.name ?? `Empty slot ${slot}`;
      const oncontextmenu = (event: Event): void => {
        event.preventDefault();
        if (macro)
          openMenu(row, [
            ["Edit", () => macro.sheet?.render({ force: true })],
            ["Remove", () => game.user.assignHotbarMacro(null, slot)],
          ]);
      };
      const face = macro ? h("img", { src: macro.img, alt: "" }) : String(slot % 10);
      const listeners = {
        ondragover: (event: Event) => event.preventDefault(),
        ondrop: (event: DragEvent) => this.#onDrop(event, slot),
        oncontextmenu,
      };
      const row = h(
        "li",
        { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, ...listeners },
        h("button", { type: "button", "aria-label": label, title: label, onclick: () => macro?.execute() }, face),
      );
      return row;
    });
    return Promise.resolve(h("menu", { id: "action-bar", class: "plain" }, slots));
  }

  /** Unless a hook returns false at once, a dropped document gets a macro that opens its sheet. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    const dropped = Hooks.call("hotbarDrop", this, data, String(slot)) && !this.locked && (await fromUuid(data.uuid));
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", command };
    const macro =
      dropped.documentName === "Macro" && !dropped.pack
        ? dropped
        : await CONFIG.Macro.documentClass.create(dropped.documentName === "Macro" ? dropped : opener);
    await game.user.assignHotbarMacro(macro as Macro, slot);
  }
}
