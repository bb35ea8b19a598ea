// The short reference that each dialog's ? opens.
import { stringsKey } from "../actions/action";
import { byName, paragraphs } from "../text/format";
import { localize, localizeIfAny } from "../text/localize";

/** The dialogs that are no action's. Their strings are under `reference`. */
export const TOPICS = [
  "cards",
  "overrule",
  "amend",
  "pick",
  "condition",
  "mixedFight",
  "factions",
  "clearChat",
  "importer",
] as const;

export interface ReferenceEntry {
  /** Where its `name`, its `rule` and any `ruling` are in `lang/`. */
  key: string;
  name: string;
  rule: string[];
  ruling: string[];
}

export function topicKey(topic: (typeof TOPICS)[number]): string {
  return `reference.${topic}`;
}

/** The entries that these keys have, by name. */
export function referenceEntries(keys: readonly string[]): ReferenceEntry[] {
  const entries = [...new Set(keys)].flatMap((key) =>
    localizeIfAny(`${key}.rule`).map((rule) => ({
      key,
      name: localize(`${key}.name`),
      rule: paragraphs(rule),
      ruling: localizeIfAny(`${key}.ruling`).flatMap(paragraphs),
    })),
  );
  return entries.toSorted(byName);
}

export function actionKeys(actions: readonly { id: string }[]): string[] {
  return actions.map(({ id }) => stringsKey(id));
}
