// What conditions do to an actor's numbers.
import type { Basis } from "../actions/action";
import { valueAt } from "../data/paths";
import { ScoreChange } from "../data/written-condition";
import { isSecretThing, rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { type Guarded, only } from "../visibility/restricted";
import { ownersOf, thoseWhoKnow, type Visibility } from "../visibility/visibility";
import type { ActorDoc, ItemDoc, Ref } from "../world/documents";
import { findActor } from "../world/lookup";
import { publicName } from "../world/tokens";
import { numberAt } from "../world/values";
import type { World } from "../world/world";
import { wornBy } from "./carried";
import { conditionsOn } from "./conditions";
import { GENERAL } from "./general";
import { changesText } from "./words";

interface AtWork {
  name: string;
  changes: ScoreChange[];
  secret: boolean;
  /** What they wear for it. */
  item?: ItemDoc;
}

function changersOf(actor: ActorDoc): AtWork[] {
  return [
    ...conditionsOn(actor, GENERAL).map(({ name, secret, terms }) => ({ name, secret, changes: terms.changes ?? [] })),
    ...wornBy(actor).map(({ name, changes = [], item }) => ({ name, secret: false, changes, item })),
  ];
}

/** Numbers that are no scores: the format that it is stored in, what its conditions hold, and the length of a list. */
const BOOKKEEPING = /^system\.(?:schemaVersion$|conditions\.)|\.length$/;

/** Whether an actor stores a number that a condition can change. */
export function hasScore(actor: ActorDoc, path: string): boolean {
  return path.startsWith("system.") && !BOOKKEEPING.test(path) && typeof valueAt(actor._source, path) === "number";
}

/** A maximum that is worked out, and not stored, is moved through the `bonus` beside it. */
export function storedPathFor(actor: ActorDoc, path: string): string {
  const bonus = path.replace(/\.max$/, ".bonus");
  return !hasScore(actor, path) && hasScore(actor, bonus) ? bonus : path;
}

/** Each number that conditions change, by path, as they leave it. */
export function changedScores(actor: ActorDoc): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { path, by } of changersOf(actor).flatMap(({ changes }) => changes)) {
    if (hasScore(actor, path)) scores.set(path, (scores.get(path) ?? numberAt(actor, path)) + by);
  }
  return scores;
}

/** Who may know what a condition does to its bearer's numbers. */
export function whoKnowsChanges(bearer: ActorDoc, secret: boolean): Visibility {
  const usual = secret ? ownersOf(bearer) : thoseWhoKnow(bearer);
  const rules = rulesOfType(bearer.type);
  const own = rules?.conditionRules?.changesVisibleTo?.(bearer) ?? rules?.scoresVisibleTo?.(bearer);
  return own ? { all: [usual, own] } : usual;
}

/** A line for each condition that changes one of these numbers, or any number within one. */
export function conditionsCounted(world: World, roller: Ref | null, scores: readonly Basis[]): Guarded<string>[] {
  return [...new Set(scores.map(({ doc }) => doc))].flatMap((uuid) => {
    const bearer = findActor(world, uuid);
    if (!bearer) return [];
    const isRead = ({ path }: ScoreChange): boolean =>
      scores.some((score) => score.doc === uuid && `${path}.`.startsWith(`${score.path ?? "system"}.`));
    return changersOf(bearer).flatMap(({ name, changes, secret, item }) => {
      const counted = changes.filter((change) => isRead(change) && hasScore(bearer, change.path));
      if (counted.length === 0) return [];
      const values = { name, whose: publicName(world, bearer), changes: changesText(bearer.type, counted) };
      const line = localize(uuid === roller?.uuid ? "conditions.counts" : "conditions.countsFor", values);
      // What a secret thing does to its wearer would show that they have it.
      const isSecret = item ? isSecretThing(world, bearer, item) : secret;
      return [only(whoKnowsChanges(bearer, isSecret), line, "")];
    });
  });
}
