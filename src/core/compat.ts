// Every difference between Foundry v13 and v14 that we meet, and nothing else.
import type { Mode } from "./chat/record";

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
