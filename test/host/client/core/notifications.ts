import { text, type Data } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { cleanHTML, fragment, h } from "./dom";
import { game } from "./state";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  type: string;
  message: string;
  element: HTMLElement;
  remove: () => void;
}

/** A message is HTML: it is sanitised, not escaped. Only the values in `format` are escaped. */
export class Notifications {
  static LIFETIME_MS = 5000;
  readonly #list = document.body.appendChild(h("ol", { id: "notifications", "aria-live": "polite" }));
  readonly #shown = new Map<number, Notification>();
  #nextId = 1;

  notify(content: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    let message = content instanceof Error ? escapeHTML(content.message) : text(content);
    if (options.format) {
      const escape = options.escape === false ? text : escapeHTML;
      const values = Object.entries(options.format).map(([key, value]): [string, string] => [key, escape(value)]);
      message = game.i18n.format(message, Object.fromEntries(values));
    } else if (options.localize) message = game.i18n.localize(message);
    if (options.clean !== false) message = cleanHTML(message);

    const id = this.#nextId++;
    const remove = (): void => this.remove(id);
    const element = h("li", { class: `notification ${type}`, onclick: remove }, h("p", {}, fragment(message)));
    const notification = { id, type, message, element, remove };
    this.#shown.set(id, notification);
    this.#list.prepend(element);
    if (!options.permanent) setTimeout(remove, Notifications.LIFETIME_MS);
    if (options.console !== false) console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](content);
    return notification;
  }

  info(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  has(notification: Notification | number): boolean {
    return this.#shown.has(typeof notification === "number" ? notification : notification.id);
  }

  remove(notification: Notification | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
