// What this game's actor and item sheets share.
import * as v from "valibot";
import { isRecord, Json } from "../../../core/json";
import { storedList, storedValue } from "../../../core/ledger/values";
import { updatePaths } from "../../../core/lookup";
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

export async function addRow({ document }: Sheet, list: string, row: Json): Promise<void> {
  await updatePaths(document, { [`system.${list}`]: [...storedList(document, `system.${list}`), row] });
}

/** Buttons that add to the list in `data-list` the JSON in `data-row`, or take out its row `data-index`. */
export const rowActions = {
  async addRow(this: Sheet, _event: PointerEvent, { dataset: { list = "", row = "" } }: HTMLElement): Promise<void> {
    const made = row.replace("$id", foundry.utils.randomID(8));
    if (this.isEditable) await addRow(this, list, v.parse(Json, JSON.parse(made)));
  },
  async removeRow(this: Sheet, event: PointerEvent, { dataset: { list, index } }: HTMLElement): Promise<void> {
    const rest = storedList(this.document, `system.${list}`).toSpliced(Number(index), 1);
    // The second half of a double click would land on the next row.
    if (this.isEditable && event.detail < 2) await updatePaths(this.document, { [`system.${list}`]: rest });
  },
};
