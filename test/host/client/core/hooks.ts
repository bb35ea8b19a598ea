import { ui } from "./state";

interface Listener {
  id: number;
  hook: string;
  fn: (...args: never[]) => unknown;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let nextId = 1;

function run(listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return listener.fn(...(args as never[]));
  } catch (error) {
    return Hooks.onError(`hook "${listener.hook}"`, error as Error, { log: "error" });
  }
}

/** Hooks are synchronous: nothing waits for an async listener. */
export class Hooks {
  static get events(): Record<string, Listener[]> {
    return events;
  }

  static on(hook: string, fn: Listener["fn"], { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: nextId, hook, fn, once }];
    return nextId++;
  }

  static once(hook: string, fn: Listener["fn"]): number {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook: string, target: number | Listener["fn"]): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== target && fn !== target);
  }

  static callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(listener, args);
    return true;
  }

  static call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((listener) => run(listener, args) !== false);
  }

  static onError(location: string, error: Error, options: { log?: string | null; notify?: string | null } = {}): void {
    if (options.log) console[options.log === "warn" ? "warn" : "error"](`Error in ${location}:`, error);
    if (options.notify) ui.notifications.notify(error.message, options.notify, { console: false });
    if (location !== 'hook "error"') Hooks.callAll("error", location, error, {});
  }
}

/** Runs a system's callback. As in Foundry, its failure is logged and stops nothing else. */
export function guarded(location: string, callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error as Error, { log: "error" });
  }
}
