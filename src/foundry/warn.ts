import { catchRefusal, escapeHtml } from "../engine";

export function warn(message: string): void {
  // Notifications are HTML, and messages quote what users typed.
  ui.notifications.warn(escapeHtml(message), { console: false });
}

export function inform(message: string): void {
  ui.notifications.info(escapeHtml(message), { console: false });
}

/** Runs `work`, turning a refusal into a notification and `null`. */
export function reportRefusals<Value>(work: () => Promise<Value>): Promise<Value | null> {
  return catchRefusal({ warn }, work);
}
