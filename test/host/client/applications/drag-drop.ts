interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, (selector?: string | null) => boolean>;
  callbacks?: Record<string, (event: DragEvent) => unknown>;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<DragDropConfig["permissions"]>;
  callbacks: NonNullable<DragDropConfig["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropConfig = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned, not added, so binding again replaces the earlier ones. */
  bind(html: HTMLElement): this {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) this.callback(event, "dragstart");
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
      element.ondragend = (event) => void this.callback(event, "dragend");
    }
    const canDrop = this.can("drop", this.dropSelector);
    const zones =
      !this.dropSelector || html.matches(this.dropSelector)
        ? [html]
        : html.querySelectorAll<HTMLElement>(this.dropSelector);
    for (const zone of zones) {
      for (const action of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handle = (event: DragEvent): void => {
          event.preventDefault();
          this.callback(event, action);
        };
        zone[`on${action}`] = canDrop ? handle : null;
      }
    }
    return this;
  }

  can(action: string, selector?: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.callbacks[action]?.(event);
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
