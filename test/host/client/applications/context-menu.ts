import { deprecated, runtime } from "../../common/runtime";
import { closest, h } from "../core/dom";
import { game } from "../core/state";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 reads name, condition and callback; v14 reads label, visible and onClick. */
export interface MenuEntry {
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export type MenuAction = [label: string, run: (event: Event) => unknown];

export function openMenu(target: HTMLElement, actions: MenuAction[]): void {
  const page = target.ownerDocument;
  page.getElementById("context-menu")?.remove();
  if (!actions.length) return;
  const rows = actions.map(([label, run]) =>
    h("li", { class: "context-item", onclick: run }, h("button", { type: "button" }, label)),
  );
  const menu = page.body.appendChild(h("menu", { id: "context-menu" }, rows));
  const { innerWidth, innerHeight } = page.defaultView!;
  const { left, bottom } = target.getBoundingClientRect();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")!.focus();
  // Capturing, so that the click that opened the menu does not close it.
  page.addEventListener("click", () => menu.remove(), { once: true, capture: true });
}

export function menuActions(entries: MenuEntry[], target: HTMLElement): MenuAction[] {
  return entries.flatMap(({ name, condition, callback, label, visible, onClick }): MenuAction[] => {
    const isNew = runtime.generation >= 14 && label !== undefined;
    if (!isNew && name === undefined) throw new Error("A context menu's entry needs a name in v13, or a label in v14.");
    if (!isNew && runtime.generation >= 14) deprecated(`the menu entry "${name}". Use label, visible and onClick.`);
    const shown = (isNew ? visible : condition) ?? true;
    if (!(typeof shown === "function" ? shown(target) : shown)) return [];
    return [
      [game.i18n.localize(isNew ? label : name!), (event) => (isNew ? onClick?.(event, target) : callback?.(target))],
    ];
  });
}

export class ContextMenu {
  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    { eventName = "contextmenu" } = {},
  ) {
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      openMenu(target, menuActions(this.menuItems, target));
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }
}
