import { closest } from "../core/dom";
import { ui } from "../core/state";
import { fromUuid } from "../documents/uuid";
import { setDragData } from "./drag-drop";

/** Makes the content links and inline rolls in a browser window work. */
export function activateLinks(page: Document): void {
  page.addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    const roll = closest(event, "a.inline-roll[data-formula]");
    if (link) void fromUuid(link.dataset.uuid).then((document) => document?._onClickDocumentLink(event));
    if (roll) void ui.chat.processMessage(`${roll.dataset.command ?? "/r "}${roll.dataset.formula}`);
  });
  page.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
