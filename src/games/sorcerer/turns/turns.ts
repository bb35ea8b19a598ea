// Each character's part in a round of conflict. It is kept in flags of the Combat and its Combatants, by round, so that
// a new round needs no write and undoing an old card leaves this round alone.
import * as v from "valibot";
import {
  ActorUuids,
  type Basis,
  basis,
  type Change,
  type CombatantDoc,
  combatantsOf,
  type CombatDoc,
  fightIfAny,
  gameOfFight,
  type Ref,
  set,
  storedValue,
  whyCannotAct,
  type World,
} from "../../../engine";
import { type Character, isCharacter } from "../characters";
import { Format1Opening, Opening } from "../pools/opening";
import { localize, localizeShared, refuseShared } from "../strings";
import { hasWillRollPending } from "./pending";

// prettier-ignore
export const DECLARED_MOVES = [
  "roll", "attack", "use", "defend", "instruct", "draw", "aim", "sense",
  "contact", "summon", "bind", "punish", "banish", "contain", "pact", "trap", "hypnotise",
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
  /** Why they have no action left: `acted`, `defended`, `dropped` or `lost`. `willing` waits on a Will roll. */
  done: v.fallback(v.string(), ""),
});

export interface Turn extends v.InferOutput<typeof TurnFlags> {
  combatant: CombatantDoc;
  actor: Character;
  round: number;
  /** Why they can't act, so that the round goes on without them. */
  unable: string | undefined;
  /** Wounds have emptied their pool, and the round waits for their Will roll. */
  awaitsWill: boolean;
}

/** Declarations made before the fight begins are for its first round. */
export function roundOf(fight: CombatDoc | undefined): number {
  return Math.max(1, fight?.round ?? 0);
}

/** Where a combatant keeps their turn, and the fight whether that round is locked. */
export function roundPath(round: number): `flags.sorceries.${string}` {
  return `flags.sorceries.sorcererRound${round}`;
}

/** `undefined` while a GM's applier has yet to make the encounter. */
export function fightToJoin(world: World, uuid: string): CombatDoc | undefined {
  return fightIfAny(world, uuid) ?? (world.hasActiveGm ? undefined : refuseShared("refusals.noGm"));
}

export function isLocked(fight: CombatDoc): boolean {
  return storedValue(fight, roundPath(roundOf(fight))) === true;
}

/** In a fight that uses another game's turns, nobody declares: each acts at once, on their turn. */
export function usesOtherTurns(fight: CombatDoc): boolean {
  return (gameOfFight(fight)?.id ?? "sorcerer") !== "sorcerer";
}

export function turnAt(
  world: World,
  combatant: CombatantDoc | undefined,
  round = roundOf(combatant?.parent),
): Turn | undefined {
  const actor: unknown = combatant?.actor;
  if (!combatant || !isCharacter(actor)) return undefined;
  const flags = v.parse(TurnFlags, storedValue(combatant, roundPath(round)) ?? {});
  const turn = { ...flags, combatant, actor, round, unable: whyCannotAct(world, actor), awaitsWill: false };
  if (flags.done !== "willing") return turn;
  return hasWillRollPending(world, actor, round) ? { ...turn, done: "", awaitsWill: true } : { ...turn, done: "lost" };
}

/** By default, in the round that their fight is in. */
export function turnOf(world: World, actor: Ref, round?: number): Turn | undefined {
  const [combatant] = combatantsOf(world, actor);
  return combatant && !usesOtherTurns(combatant.parent) ? turnAt(world, combatant, round) : undefined;
}

export function turnsIn(world: World, fight: CombatDoc): Turn[] {
  return fight.combatants.contents.flatMap((combatant) => turnAt(world, combatant) ?? []);
}

type TurnFlag = "plan" | "roll" | "done";

export function setTurnFlag(
  { combatant, round }: Turn,
  flag: TurnFlag,
  value: string | Declaration | RoundRoll,
): Change {
  return set(combatant, `${roundPath(round)}.${flag}`, typeof value === "string" ? value : JSON.stringify(value));
}

/** For a step that follows from their declaration, or from their dice. */
export function turnBasis({ combatant, round }: Turn, flag: TurnFlag): Basis {
  return basis(combatant, `${roundPath(round)}.${flag}`);
}

export function isCurrent({ combatant, round }: Turn): boolean {
  return round === roundOf(combatant.parent);
}

export function hasActionLeft({ plan, done, unable }: Turn): boolean {
  return plan !== undefined && plan.move !== "defend" && !done && !unable;
}

export function mustRoll(turn: Turn): boolean {
  return hasActionLeft(turn) && !turn.roll;
}

/** Whether their dice have fallen, and their action is still to come. */
export function isWaitingToAct(turn: Turn): boolean {
  return hasActionLeft(turn) && turn.roll !== undefined;
}

/** Whether their action is locked in and still to come, with or without its dice. */
export function isCommitted(turn: Turn): boolean {
  return hasActionLeft(turn) && isLocked(turn.combatant.parent);
}

/** Why dice that were asked for in a `round` are no longer wanted. A request from format 1 has 0 for that. */
export function whyNoThrow(world: World, actor: Ref, round: number): string | undefined {
  const turn = turnOf(world, actor);
  if (!turn || (round > 0 && round !== turn.round)) return localize("lapses.roundOver");
  if (turn.unable) return localizeShared("card.cannotAct", { why: turn.unable });
  if (turn.roll) return localize("lapses.thrown");
  // Format 1 marked an action as lost while its Will roll waited.
  const done = round === 0 && turn.done === "lost" ? "" : turn.done;
  return hasActionLeft({ ...turn, done }) ? undefined : localize("lapses.noAction");
}
