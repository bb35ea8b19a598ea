import { guess } from "../../common/guesses";
import { h } from "../core/dom";
import type { ApplicationV2 } from "./application";
import { activateLinks } from "./links";
import type { HeaderControl, RenderOptions } from "./options";

// v14 can move an application to a browser window of its own.

type Detachable = ApplicationV2 & typeof V14_APPLICATION_MEMBERS;

const popups = new WeakMap<ApplicationV2, Window>();

export function isDetached(app: ApplicationV2): boolean {
  return popups.has(app);
}

export function closePopup(app: ApplicationV2): void {
  const popup = popups.get(app);
  popups.delete(app);
  popup?.close();
}

export function detachControls(app: ApplicationV2): HeaderControl[] {
  if (!("detachWindow" in app) || !app.options.window.minimizable) return [];
  const onClick = (): unknown => (app as Detachable)[isDetached(app) ? "attachWindow" : "detachWindow"]();
  return [{ action: "detach", label: "Detach or attach", icon: "fa-up-right-from-square", onClick }];
}

export const V14_APPLICATION_MEMBERS = {
  detachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    if (isDetached(this)) return Promise.resolve(this);
    const popup = openPopup(this);
    popups.set(this, popup);
    popup.addEventListener("pagehide", () => void (popups.get(this) === popup && this.close()));
    (this as Detachable)._onDetach(document, popup.document);
    return guess("detachKeepsElement") ? Promise.resolve(this) : this.render();
  },

  attachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    const from = popups.get(this)?.document;
    document.body.append(this.element);
    closePopup(this);
    if (from) (this as Detachable)._onAttach(from, document);
    return Promise.resolve(this);
  },

  /** The child opens in its parent's window, and closes with it. */
  async renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    await child.render({ force: true, ...options });
    this.addEventListener("close", () => void child.close(), { once: true });
    popups.get(this)?.document.body.append(child.element);
    child.setPosition();
    return child;
  },

  _onDetach(_from: Document, _to: Document): void {},
  _onAttach(_from: Document, _to: Document): void {},
};

/** Styles that are added later are not copied. */
function openPopup({ element, title }: ApplicationV2): Window {
  const popup = window.open("", "", `popup,width=${element.offsetWidth},height=${element.offsetHeight}`);
  if (!popup) throw new Error("The browser blocked the new window.");
  const { head, body, documentElement } = popup.document;
  const styles = [...document.head.querySelectorAll("link[rel=stylesheet], style")].map((node) => node.cloneNode(true));
  head.append(h("base", { href: location.origin }), h("title", {}, title), ...styles);
  documentElement.lang = document.documentElement.lang;
  body.className = `${document.body.className} detached`;
  body.append(element);
  activateLinks(popup.document);
  return popup;
}
