import { deprecated, runtime } from "../../common/runtime";
import type { Modes } from "./config";
import { game } from "./state";

export type Audience = "public" | "gm" | "blind" | "self";

export const MESSAGE_MODES: Modes = {
  public: { label: "Public", icon: "fa-solid fa-globe" },
  gm: { label: "Private to the GM", icon: "fa-solid fa-user-secret" },
  blind: { label: "Blind to the GM", icon: "fa-solid fa-eye-slash" },
  self: { label: "Only me", icon: "fa-solid fa-user" },
  ic: { label: "Public, in character", icon: "fa-solid fa-hat-wizard" },
};

export const ROLL_MODES: Modes = Object.fromEntries(
  ["public", "gm", "blind", "self"].map((audience) => [`${audience}roll`, MESSAGE_MODES[audience]!]),
);

/** The name of both the core setting and the option that choose who sees a message. */
export function modeKey(): "rollMode" | "messageMode" {
  return runtime.generation >= 14 ? "messageMode" : "rollMode";
}

export function availableModes(): Modes {
  return runtime.generation >= 14 ? MESSAGE_MODES : ROLL_MODES;
}

export function modeFor(audience: Audience): string {
  return runtime.generation >= 14 ? audience : `${audience}roll`;
}

/** Who a mode of the running generation means. With none, the user's own choice. */
export function audienceOf(mode?: string): Audience {
  const chosen = !mode || mode === "roll" ? (game.settings.get("core", modeKey()) as string) : mode;
  if (!(chosen in availableModes())) throw new Error(`"${chosen}" is not a ${modeKey()} in v${runtime.generation}.`);
  return chosen === "ic" ? "public" : (chosen.replace(/roll$/, "") as Audience);
}

/** The mode that an options object asks for. */
export function modeOption({
  rollMode,
  messageMode,
}: {
  rollMode?: unknown;
  messageMode?: unknown;
}): string | undefined {
  if (runtime.generation < 14) {
    if (messageMode) throw new Error('v13 has no "messageMode" option, and would post the message to everyone.');
    return rollMode as string | undefined;
  }
  if (!rollMode) return messageMode as string | undefined;
  deprecated('the "rollMode" option. Use "messageMode".');
  return (rollMode as string).replace(/(.)roll$/, "$1");
}
