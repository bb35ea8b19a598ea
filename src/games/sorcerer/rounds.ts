// A round of conflict. Its state is kept on the Combat and its Combatants, by round, so that a new
// round needs no write and undoing an old card leaves this round alone.
import * as v from "valibot";
import { gameOfFight, placesOf } from "../../core/fights";
import type { Json } from "../../core/json";
import { type Change, set } from "../../core/ledger/change";
import { storedValue } from "../../core/ledger/values";
import { margin } from "../../dice/victories";
import { Opened } from "./actions/bout";
import { planChoices } from "./actions/choices";
import { type Character, isCharacter } from "./characters";

type Fight = Combat.Implementation;
type Place = Combatant.Implementation;

function stored<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(v.pipe(v.string(), v.parseJson(), schema)), undefined);
}

const Turn = v.object({
  plan: stored(v.object(planChoices)),
  /** `order` is the dice that set the order, and `wounds` the lasting penalty that the roll has allowed for. */
  roll: stored(v.object({ opened: Opened, order: v.array(v.number()), wounds: v.number() })),
  /** Why they have no action left: `acted`, `dropped` or `lost`. */
  done: v.fallback(v.string(), ""),
});
export type Turn = v.InferOutput<typeof Turn> & { place: Place; actor: Character };

/** Declarations made before the fight begins are for its first round. */
export function roundOf(fight: Fight | null): number {
  return Math.max(1, fight?.round ?? 0);
}

export function roundPath(fight: Fight | null, shift = 0): string {
  return `flags.sorceries.sorcererRound${roundOf(fight) + shift}`;
}

export function isLocked(fight: Fight): boolean {
  return storedValue(fight, roundPath(fight)) === true;
}

/** With a `shift` of -1, their turn in the round before. */
export function turnAt(place: Place | undefined, shift = 0): Turn | undefined {
  const actor = place?.actor;
  if (!place || !isCharacter(actor)) return undefined;
  return { ...v.parse(Turn, storedValue(place, roundPath(place.parent, shift)) ?? {}), place, actor };
}

/** In a fight that uses another game's turns, nobody declares: each acts at once, on their turn. */
export function isForeign(fight: Fight | null | undefined): boolean {
  return ((fight && gameOfFight(fight)?.id) ?? "sorcerer") !== "sorcerer";
}

/** The combatants from other games. */
export function guestsIn(fight: Fight): Place[] {
  return fight.combatants.filter(({ actor }) => !isCharacter(actor));
}

export function turnOf(actor: Character): Turn | undefined {
  const place = placesOf(actor)[0];
  return isForeign(place?.parent) ? undefined : turnAt(place);
}

/** Foundry would merge an object into the one before, so each is stored as text. */
export function mark({ place }: Turn, part: "plan" | "roll" | "done", value: Json): Change {
  return set(place, `${roundPath(place.parent)}.${part}`, typeof value === "string" ? value : JSON.stringify(value));
}

export function turnsIn(fight: Fight | null): Turn[] {
  return (fight?.combatants.contents ?? []).flatMap((place) => turnAt(place) ?? []);
}

/** From the highest roll down. Those with no roll come last. */
function inOrder(turns: readonly Turn[]): Turn[] {
  return turns.toSorted((a, b) => margin(b.roll?.order ?? [], a.roll?.order ?? []));
}

export function hasActionLeft(turn: Turn | undefined): boolean {
  return turn?.plan !== undefined && turn.plan.move !== "defend" && !turn.done;
}

export function mustRoll(turn: Turn): boolean {
  return hasActionLeft(turn) && !turn.roll;
}

export function upNext(fight: Fight | null): Turn | undefined {
  return inOrder(turnsIn(fight)).find((turn) => turn.roll && !turn.done);
}

/**
 * Puts the tracker in order once the last die has fallen, and points it at whoever acts next. It
 * shows places, since the dice would give a demon's pool away. `changed` is a turn as it is about to be.
 */
export function reorder(changed: Turn): Change[] {
  const fight = changed.place.parent;
  const turns = inOrder(turnsIn(fight).map((turn) => (turn.place.id === changed.place.id ? changed : turn)));
  if (!fight || turns.some(mustRoll)) return [];
  // Other games' characters keep their own initiative, and follow.
  const guests = guestsIn(fight).map(({ initiative }) => Math.ceil(initiative ?? 0));
  const top = turns.length + Math.max(0, ...guests);
  const next = [...turns.map(hasActionLeft), guests.length > 0].indexOf(true);
  return [
    ...turns.map(({ place }, index) => set(place, "initiative", top - index)),
    ...(next < 0 ? [] : [set(fight, "turn", next)]),
  ];
}

export function endTurn(turn: Turn, done: "acted" | "dropped" | "lost"): Change[] {
  return [mark(turn, "done", done), ...reorder({ ...turn, done })];
}
