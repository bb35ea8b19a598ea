// What this game's actor and item sheets share.
import { isRecord } from "../../../core/json";
import { storedValue } from "../../../core/ledger/values";
import type { Sheet } from "../../../core/sheets/document-sheet";
import { numberView } from "../../../core/sheets/numbers";
import { ABILITIES, DEMON_TYPES, ORIGINS, PRESENCES } from "../rules/demons";
import { ARMOURS, HARM_KINDS } from "../rules/harm";
import { PACT_PARTS, WEAPON_STYLES } from "../rules/moves";
import { playing } from "../setting";
import { say, term } from "../words";

const OPTIONS = {
  types: DEMON_TYPES,
  presences: PRESENCES,
  armours: ARMOURS,
  harms: HARM_KINDS,
  styles: WEAPON_STYLES,
  abilities: ["other", ...ABILITIES],
  parts: PACT_PARTS,
  kinds: ["person", "place", "thing"],
};

/** The origins that the supplements in play allow, and the one that is chosen already. */
export function originsInPlay(chosen: unknown): string[] {
  return ORIGINS.filter((id) => id === "demon" || id === chosen || playing(id === "angel" ? "soul" : "sword"));
}

/** `numbers` holds a `core/number` context for each of the document's numbers, and `options` each select's choices. */
export function sharedView({ document }: Sheet): object {
  const stored = storedValue(document, "system");
  const source: Record<string, unknown> = isRecord(stored) ? stored : {};
  const keys = Object.keys(source).filter((key) => typeof source[key] === "number");
  const labelled = ([group, ids]: [string, readonly string[]]): [string, object] => [
    group,
    Object.fromEntries(ids.map((id) => [id, say(`${group}.${id}`)])),
  ];
  return {
    sword: playing("sword"),
    soul: playing("soul"),
    numbers: Object.fromEntries(keys.map((key) => [key, numberView(document, `system.${key}`, term(key))])),
    options: Object.fromEntries(Object.entries({ ...OPTIONS, origins: originsInPlay(source.origin) }).map(labelled)),
  };
}
