// Every difference between Foundry v13 and v14 that we meet, and what Foundry's v13 type declarations lack.
import { type Mode, recordsIn, valueAt } from "../engine";

const MODES: Record<string, Mode> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Who this user has chosen to show their rolls to. A mode that a module added counts as private. */
export function chosenMode(): Mode {
  const setting = game.release.generation < 14 ? "rollMode" : ("messageMode" as "rollMode");
  return MODES[String(game.settings.get("core", setting))] ?? "gm";
}

/** The id of the level of its scene that a token is on. A v13 scene has just one. */
export function levelOf(token: TokenDocument.Implementation): unknown {
  return (token._source as { level?: string }).level;
}

/** The changes that start an expired effect's time again. Only v14 expires effects. */
export function restarted(): Record<string, unknown> {
  const effects = ActiveEffect.implementation as unknown as { getEffectStart(): object };
  return { "duration.expired": false, start: effects.getEffectStart() };
}

export function hasExpired(effect: ActiveEffect.Implementation): boolean {
  return (effect.duration as { expired?: boolean }).expired === true;
}

/** The time that an effect has left, in Foundry's words, as a list that is empty if it has no duration. */
export function durationLabel(effect: ActiveEffect.Implementation): string[] {
  effect.updateDuration();
  const { remaining, value, label } = effect.duration as {
    remaining?: number | null;
    value?: number | null;
    label?: string;
  };
  const hasDuration = game.release.generation < 14 ? typeof remaining === "number" : Number.isFinite(value);
  return hasDuration && label ? [label] : [];
}

export interface EffectChange {
  key: string;
  operation: string;
  value: string;
}

/** v14's names for them, by v13's numbers. */
const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function changesOf({ _source }: ActiveEffect.Implementation): EffectChange[] {
  return recordsIn(valueAt(_source, game.release.generation < 14 ? "changes" : "system.changes")).map((change) => ({
    key: String(change.key),
    operation: typeof change.type === "string" ? change.type : (OPERATIONS[Number(change.mode)] ?? "custom"),
    value: typeof change.value === "string" ? change.value : JSON.stringify(change.value),
  }));
}

/** What makes a token draw an effect's icon though it has no duration. v13 draws all of `temporaryEffects`. */
export function alwaysShown(): object {
  if (game.release.generation < 14) return {};
  return {
    showIcon: (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } }).ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
  };
}

/** The hook that fills an actor's menu, in the sidebar and in a compendium. The type declarations lack it. */
export function onActorMenu(fill: (directory: object, entries: object[]) => void): void {
  (Hooks as unknown as { on(hook: string, listener: typeof fill): void }).on("getActorContextOptions", fill);
}

/** An entry of a context menu. `label` is a whole key in `lang/`. */
export function menuEntry(
  label: string,
  icon: string,
  isShown: (row: HTMLElement) => boolean,
  run: (row: HTMLElement) => void,
): object {
  if (game.release.generation < 14)
    return { name: label, icon: `<i class="${icon}"></i>`, condition: isShown, callback: run };
  return { label, icon, visible: isShown, onClick: (_event: Event, row: HTMLElement) => run(row) };
}

/** Stores `system` whole. v14 would otherwise send only what differs from this client's copy, which loading has corrected. */
export function replaceSystem(
  document: { update(changes: object, options: object): Promise<unknown> },
  system: object,
): Promise<unknown> {
  if (game.release.generation < 14) return document.update({ system }, { diff: false, recursive: false });
  const { operators } = foundry.data as unknown as {
    operators: { ForcedReplacement: { create(value: object): unknown } };
  };
  return document.update({ system: operators.ForcedReplacement.create(system) }, { diff: false });
}

interface ChatLog {
  readonly rendered: boolean;
  readonly isAtBottom: boolean;
  readonly popout?: ChatLog;
  scrollBottom(): Promise<void>;
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

/** Both generations have these members, which the type declarations lack. */
export function chatLog(): ChatLog {
  return ui.chat as unknown as ChatLog;
}

interface UntypedSettings<Value> {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): Value;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

/** Foundry's types want each setting's key declared to them, and ours carry their own types. */
export function untypedSettings<Value>(): UntypedSettings<Value> {
  return game.settings as unknown as UntypedSettings<Value>;
}
