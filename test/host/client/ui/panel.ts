import { guess } from "../../common/guesses";
import type { Data } from "../../common/objects";
import { ApplicationV2 } from "../applications/application";
import { openMenu, type MenuAction } from "../applications/context-menu";
import { h, iconButton, nodes, type Child } from "../core/dom";

/** Foundry's own parts may hold more than the elements that we know of. */
function pad(part: HTMLElement): void {
  for (const parent of [part, ...part.querySelectorAll(".token-name")].filter(({ localName }) => localName !== "ol")) {
    parent.prepend(h("span", { class: "unknown", hidden: true }));
    parent.append(h("span", { class: "unknown", hidden: true }));
  }
}

/** Swaps in new parts, keeping scroll and focus. As in Foundry, what a hook added beside the parts stays. */
export function replaceParts(content: HTMLElement, parts: unknown): void {
  const focused = content.querySelector<HTMLElement>(":focus");
  for (const [index, part] of (nodes(parts as Child) as HTMLElement[]).entries()) {
    const prior = content.querySelector(`:scope > [data-application-part="${index}"]`);
    const scrollTop = prior?.scrollTop ?? 0;
    part.dataset.applicationPart = String(index);
    if (!guess("markupIsBare")) pad(part);
    if (prior) prior.replaceWith(part);
    else content.append(part);
    part.scrollTop = scrollTop;
  }
  const twin =
    focused && [...content.querySelectorAll<HTMLElement>(focused.localName)].find((node) => node.isEqualNode(focused));
  twin?.focus();
}

/** One of the host's own applications, which build their parts as elements. */
export class Panel extends ApplicationV2 {
  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    replaceParts(content, parts);
  }
}

export class AbstractSidebarTab extends Panel {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  override get id(): string {
    return this.tabName;
  }
  get active(): boolean {
    return this.element?.classList.contains("active") ?? false;
  }

  override _insertElement(element: HTMLElement): void {
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.add(`${this.tabName}-sidebar`);
    document.getElementById("sidebar-content")!.append(element);
  }

  activate(): void {
    document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.tabName}"]`)?.click();
  }
}

/** Gives a row a menu, on a right click and on a button of its own. */
export function withMenu(row: HTMLElement, name: string, actions: () => MenuAction[]): HTMLElement {
  const open = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    openMenu(row, actions());
  };
  row.addEventListener("contextmenu", open);
  if (actions().length) row.append(iconButton("menu", `More for ${name}`, "fa-ellipsis-vertical", { onclick: open }));
  return row;
}
