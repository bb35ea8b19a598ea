import { closest, h, iconButton, icon } from "../core/dom";
import { game } from "../core/state";
import type { ApplicationV2 } from "./application";
import type { HeaderControl, Position } from "./options";

export interface FrameParts {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  close: HTMLElement;
  controlsDropdown: HTMLElement;
  content: HTMLElement;
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): FrameParts {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const glyph = h("i", { class: "window-icon", inert: true });
  const title = h("h1", { class: "window-title", id: `${app.id}-title` });
  const controls = iconButton("toggleControls", "More controls", "fa-ellipsis-vertical", {
    class: "header-control icon",
  });
  const close = iconButton("close", "Close window", "fa-xmark", { class: "header-control icon" });
  const header = h("header", { class: "window-header" }, glyph, title, controls, close);
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  const handle = resizable && h("div", { class: "window-resize-handle" });
  element.append(header, controlsDropdown, content, ...(handle ? [handle] : []));
  element.setAttribute("aria-labelledby", title.id);
  if (element.localName === "div") element.role = "dialog";

  onDrag(header, element, (box, dx, dy) => app.setPosition({ left: box.left + dx, top: box.top + dy }));
  if (handle)
    onDrag(handle, element, (box, dx, dy) => app.setPosition({ width: box.width + dx, height: box.height + dy }));
  title.addEventListener("dblclick", () => void (app.minimized ? app.maximize() : app.minimize()));
  return { header, icon: glyph, title, controls, close, controlsDropdown, content };
}

function onDrag(
  handle: HTMLElement,
  element: HTMLElement,
  move: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button || closest(down, "button")) return;
    const start = element.getBoundingClientRect();
    const drag = new AbortController();
    const { signal } = drag;
    addEventListener(
      "pointermove",
      (event) => move(start, event.clientX - down.clientX, event.clientY - down.clientY),
      { signal },
    );
    addEventListener("pointerup", () => drag.abort(), { signal });
  });
}

export function showControls(app: ApplicationV2, frame: FrameParts, controls: HeaderControl[]): void {
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const rows = shown.map(({ action, label, icon: glyph, onClick }) => {
    const attributes = { type: "button", class: "control", "data-action": action, onclick: onClick };
    return h(
      "li",
      { class: "header-control" },
      h("button", attributes, glyph && icon(glyph), game.i18n.localize(label)),
    );
  });
  frame.controlsDropdown.replaceChildren(...rows);
  frame.controls.hidden = !rows.length;
}

/** Sizes the element, centres it (clear of the sidebar) unless told where, and keeps it on the screen. */
export function place(element: HTMLElement, position: Position): Position {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  const size = (value: Position["width"], room: number): string =>
    typeof value === "number" ? `${Math.min(value, room)}px` : "";
  element.style.width = size(position.width, innerWidth);
  element.style.height = size(position.height, innerHeight);
  const within = (wanted: number | undefined, room: number): number => Math.max(0, Math.min(wanted ?? room / 2, room));
  const room = innerWidth - element.offsetWidth;
  const sidebarWidth = element.ownerDocument.getElementById("sidebar")?.offsetWidth ?? 0;
  const left = within(position.left ?? Math.min(room / 2, room - sidebarWidth), room);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
