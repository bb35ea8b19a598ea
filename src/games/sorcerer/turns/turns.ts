// Each character's part in a round of conflict. It is kept in flags of the Combat and its Combatants, by round, so that
// a new round needs no write and undoing an old card leaves this round alone.
import * as v from "valibot";
import {
  ActorUuids,
  type Change,
  type CombatantDoc,
  combatantsOf,
  type CombatDoc,
  gameOfFight,
  type Ref,
  set,
  storedValue,
  type World,
} from "../../../engine";
import { type Character, isCharacter } from "../characters";
import { Format1Opening, Opening } from "../pools/opening";

// prettier-ignore
export const DECLARED_MOVES = [
  "roll", "attack", "use", "defend", "instruct", "draw", "aim", "punish", "banish", "contain",
] as const;

const words = v.optional(v.string(), "");

/** What someone means to do. The rest of it is that move's own choices, which the move checks. */
export const Declaration = v.looseObject({
  move: v.optional(v.picklist(DECLARED_MOVES), "roll"),
  intent: words,
  targets: ActorUuids,
  item: words,
});
export type Declaration = v.InferOutput<typeof Declaration>;

const thrown = {
  /** The dice that set the order. */
  order: v.array(v.number()),
  /** The lasting penalty that the pool has allowed for. */
  wounds: v.number(),
};

const RoundRoll = v.object({ opening: Opening, ...thrown });
export type RoundRoll = v.InferOutput<typeof RoundRoll>;

const Format1RoundRoll = v.pipe(
  v.object({ opened: Format1Opening, ...thrown }),
  v.transform(({ opened, ...same }): RoundRoll => ({ ...same, opening: opened })),
);

/** Foundry would merge an object into the one before, so each is stored as text. */
function storedAsText<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(v.pipe(v.string(), v.parseJson(), schema)), undefined);
}

const TurnFlags = v.object({
  plan: storedAsText(Declaration),
  roll: storedAsText(v.union([RoundRoll, Format1RoundRoll])),
  /** Why they have no action left: `acted`, `dropped` or `lost`. */
  done: v.fallback(v.string(), ""),
});

export interface Turn extends v.InferOutput<typeof TurnFlags> {
  combatant: CombatantDoc;
  actor: Character;
}

/** Declarations made before the fight begins are for its first round. */
export function roundOf(fight: CombatDoc | undefined): number {
  return Math.max(1, fight?.round ?? 0);
}

/** Where a combatant keeps their turn, and the fight whether that round is locked. */
export function roundPath(round: number): `flags.sorceries.${string}` {
  return `flags.sorceries.sorcererRound${round}`;
}

export function isLocked(fight: CombatDoc): boolean {
  return storedValue(fight, roundPath(roundOf(fight))) === true;
}

/** In a fight that uses another game's turns, nobody declares: each acts at once, on their turn. */
export function usesOtherTurns(fight: CombatDoc): boolean {
  return (gameOfFight(fight)?.id ?? "sorcerer") !== "sorcerer";
}

export function turnAt(combatant: CombatantDoc | undefined, round = roundOf(combatant?.parent)): Turn | undefined {
  const actor: unknown = combatant?.actor;
  if (!combatant || !isCharacter(actor)) return undefined;
  return { ...v.parse(TurnFlags, storedValue(combatant, roundPath(round)) ?? {}), combatant, actor };
}

export function turnOf(world: World, actor: Ref): Turn | undefined {
  const [combatant] = combatantsOf(world, actor);
  return combatant && !usesOtherTurns(combatant.parent) ? turnAt(combatant) : undefined;
}

export function turnsIn(fight: CombatDoc): Turn[] {
  return fight.combatants.contents.flatMap((combatant) => turnAt(combatant) ?? []);
}

export function setTurnFlag(
  { combatant }: Turn,
  flag: "plan" | "roll" | "done",
  value: string | Declaration | RoundRoll,
): Change {
  const path = `${roundPath(roundOf(combatant.parent))}.${flag}` as const;
  return set(combatant, path, typeof value === "string" ? value : JSON.stringify(value));
}

export function hasActionLeft({ plan, done }: Turn): boolean {
  return plan !== undefined && plan.move !== "defend" && !done;
}

export function mustRoll(turn: Turn): boolean {
  return hasActionLeft(turn) && !turn.roll;
}

/** Whether their dice have fallen, and their action is still to come. */
export function isWaitingToAct(turn: Turn): boolean {
  return hasActionLeft(turn) && turn.roll !== undefined;
}
