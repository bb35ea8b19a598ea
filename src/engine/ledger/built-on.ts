// Which later cards were built on a card, so that it can't be taken back without them.
import { statusBasis } from "../actions/action";
import { allEntriesOf, entriesOf, landingOfEntry, type Step } from "../cards/record";
import { type Entry, type EntryOf, isCost, withoutCosts } from "../changes/entry";
import { membersIn } from "../changes/listing";
import { net } from "../changes/net";
import { isSame } from "../data/json";
import { rulesOfType } from "../games/registry";
import { findActor } from "../world/lookup";
import { QUANTITY } from "../world/stacks";
import { originalUuid, splitUuid } from "../world/uuid";
import type { World } from "../world/world";
import { withEchoes } from "./echoes";
import { landingOf, type Standing, standingCards } from "./history";
import { blocksReturn, spendsGain } from "./shortfalls";
import { partsOf } from "./transfer";
import { disturbsFight } from "./turns";

/** Shorter ids are names that the rules chose, which prove nothing by turning up in a text. */
const RANDOM_ID_LENGTH = 16;

/**
 * The cards that must be undone before this one, newest first. `changesOf` picks which of its changes are to be taken
 * back, where that isn't all of them.
 */
export function cardsBuiltOn(world: World, cardId: string, changesOf: ChangesOf = changesLeftBy): Standing[] {
  return restingAmong(world, standingCards(world, [cardId]), [cardId], changesOf);
}

/** The same for several cards at once. */
export function cardsBuiltOnAny(world: World, cardIds: readonly string[]): Standing[] {
  return restingAmong(world, standingCards(world, cardIds), cardIds, changesLeftBy);
}

function restingAmong(world: World, cards: Standing[], cardIds: readonly string[], changesOf: ChangesOf): Standing[] {
  const standing = withEchoes(world, cards);
  const origins = standing.filter(({ id }) => cardIds.includes(id));
  if (origins.length === 0) return [];

  const since = standing.flatMap(({ record }) => record.steps.flatMap(entriesOf).flatMap(partsOf));
  const fallen = new Map<Standing, ChangesOf>(origins.map((origin) => [origin, changesOf]));
  for (let count = 0; count < fallen.size;) {
    count = fallen.size;
    for (const [card, ownChanges] of fallen) {
      for (const later of standing) {
        if (!fallen.has(later) && restsOn(world, later, card, ownChanges)) fallen.set(later, changesLeftBy);
      }
    }
    const changes = net([...fallen].flatMap(([{ record }, own]) => record.steps.flatMap(own)));
    const obstacle = standing.find(
      (card) => !fallen.has(card) && blocksReturn(world, allEntriesOf(card.record).flatMap(partsOf), changes, since),
    );
    if (obstacle) fallen.set(obstacle, changesLeftBy);
  }
  // An old card that was answered late falls too, and cards from before this one may rest on it.
  const wider =
    fallen.size > origins.length
      ? standingCards(
          world,
          [...fallen.keys()].map(({ id }) => id),
        )
      : standing;
  if (wider.length > standing.length) return restingAmong(world, wider, cardIds, changesOf);
  const resting = new Set([...fallen.keys()].map(({ id }) => id));
  return cards.filter(({ id }) => !cardIds.includes(id) && resting.has(id));
}

/** Each card before those that it rests on, or `undefined` if two rest on each other, as a late answer can make them. */
export function inUndoOrder(world: World, cards: readonly Standing[]): Standing[] | undefined {
  const [left, ordered]: [Standing[], Standing[]] = [withEchoes(world, cards), []];
  while (left.length > 0) {
    const free = left.findIndex(
      (card) =>
        !left.some((other) => other !== card && (liesOn(other, card) || restsOn(world, other, card, changesLeftBy))),
    );
    if (free < 0) return undefined;
    ordered.push(...left.splice(free, 1));
  }
  return ordered.flatMap(({ id }) => cards.filter((card) => card.id === id));
}

/** Whether a card changed a document after another had moved a number in it, whose bounds it may have moved. */
function liesOn({ record: later }: Standing, { record }: Standing): boolean {
  const moves = record.steps.flatMap(changesLeftBy).filter(({ kind }) => kind === "adjust");
  const isAfterMove = ({ doc, order = -1 }: Entry): boolean =>
    moves.some((move) => move.doc === doc && (move.order ?? -1) < order);
  return later.steps.flatMap(changesLeftBy).some(isAfterMove);
}

type ChangesOf = (step: Step, id: number) => Entry[];

const changesLeft = new WeakMap<Step, Entry[]>();

/** Its costs aren't summed with the rest, since other cards can come between. */
function changesLeftBy(step: Step): Entry[] {
  const known = changesLeft.get(step);
  if (known) return known;
  const entries = entriesOf(step).flatMap(partsOf);
  const changes = [...entries.filter(isCost), ...net(withoutCosts(entries))];
  changesLeft.set(step, changes);
  return changes;
}

/** One that has been skipped or overruled away since keeps what it paid, and whatever couldn't be taken back. */
function hasLanded(step: Step): boolean {
  return step.state === "applied" || step.state === "thrown" || changesLeftBy(step).length > 0;
}

function restsOn(world: World, later: Standing, card: Standing, changesOf: ChangesOf): boolean {
  const landed = later.record.steps.filter(hasLanded);
  return card.record.steps.some((step, id) =>
    changesOf(step, id).some((change) => {
      const made = landingOfEntry(change) || (step.landed ?? card.place);
      return landed.some((each) => landingOf(later, each) > made && usesChange(world, each, change));
    }),
  );
}

const texts = new WeakMap<Step, string>();

function mentions(step: Step, id: string): boolean {
  if (!texts.has(step)) texts.set(step, JSON.stringify([step.actor, step.choices, step.facts, changesLeftBy(step)]));
  return id.length >= RANDOM_ID_LENGTH && texts.get(step)?.includes(id) === true;
}

function usesChange(world: World, step: Step, change: Entry): boolean {
  const wasRead = step.builtOn?.some(({ doc, path }) => doc === change.doc && (!path || touchesPath(change, path)));
  if (wasRead || changesLeftBy(step).some((later) => disturbs(world, later, change))) return true;
  if (entriesOf(step).some((later) => copies(later, change))) return true;
  if (change.kind === "create") return mentions(step, splitUuid(change.doc).id);
  if (change.kind === "move") return mentions(step, splitUuid(change.into).id);
  return change.kind === "condition" && mentions(step, change.condition.id);
}

/** A new stack is a copy of the one that it came from, with whatever had been done to that. */
function copies(later: Entry, change: Entry): boolean {
  const isCopied = "path" in change && change.path !== QUANTITY;
  return later.kind === "transfer" && later.makes !== undefined && later.doc === change.doc && isCopied;
}

function touchesPath(entry: Entry, path: string): boolean {
  if (entry.kind === "status") return path === statusBasis({ uuid: entry.doc }, entry.id).path;
  return "path" in entry && (`${entry.path}.`.startsWith(`${path}.`) || path.startsWith(`${entry.path}.`));
}

/** Whether a later change leaves an earlier one with no way back of its own. Two that move one number are apart. */
function disturbs(world: World, later: Entry, change: Entry): boolean {
  const isWithin = `${change.doc}.`.startsWith(`${later.doc}.`);
  if (isWithin && ["create", "delete", "move"].includes(later.kind)) return true;
  // An unlinked token has no actor without its original.
  if (later.kind === "delete" && /^Actor\.\w+$/.test(later.doc) && originalUuid(change.doc).startsWith(later.doc))
    return true;
  // A move changes every link to its item.
  if (later.kind === "move" && JSON.stringify(change).includes(later.doc)) return true;
  // What is sent back takes the uuid that it had, which it can only if that has been left empty.
  if (later.kind === "move" && later.into === change.doc) return true;
  if (later.doc !== change.doc) return disturbsFight(later, change);

  if (later.kind === "status") return change.kind === "status" && change.id === later.id;
  if (later.kind === "condition")
    return conditionIdIn(change) === later.condition.id || takesPlaceOf(world, later, change);
  if (later.kind === "skipTime") return change.kind === "condition" && change.condition.id === later.id;
  if (!("path" in later) || !touchesPath(change, later.path)) return false;
  if (later.kind === "list" && change.kind === "list")
    return membersIn(later).some((member) => membersIn(change).some((each) => isSame(each, member)));
  if (later.kind === "adjust" && change.kind === "adjust") return spendsGain(world, later, change);
  return true;
}

function conditionIdIn(entry: Entry): string | undefined {
  if (entry.kind === "skipTime") return entry.id;
  return entry.kind === "condition" ? entry.condition.id : undefined;
}

/** Whether a condition could start only because another of its kind had been ended. */
function takesPlaceOf(world: World, { doc, condition, to }: EntryOf<"condition">, change: Entry): boolean {
  if (!to || change.kind !== "condition" || change.to || change.condition.kind !== condition.kind) return false;
  const kinds = rulesOfType(findActor(world, doc)?.type ?? "")?.conditions ?? [];
  return kinds.some(({ kind, isSingle }) => kind === condition.kind && isSingle);
}
