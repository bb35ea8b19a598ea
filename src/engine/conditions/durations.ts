// When a general condition ends.
import type { Change } from "../changes/change";
import { Condition } from "../changes/condition";
import { isRecord } from "../data/json";
import { valueAt } from "../data/paths";
import type { DurationUnit } from "../data/written-condition";
import { combatantIn, combatantsOf, gameOfFight, hasHadTurn, runningFight } from "../fights/fights";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import type { ActorDoc, CombatDoc } from "../world/documents";
import { findDoc } from "../world/lookup";
import type { World } from "../world/world";
import { conditionsOn, endConditions } from "./conditions";
import { isGeneral } from "./general";
import { hasRunOut, roundsLeft, skipTime, timeLeft } from "./time";
import { conditionRulesOf, durationText } from "./words";

const SECONDS = { minutes: 60, hours: 3600, days: 86_400 } as const;

export function secondsIn(unit: keyof typeof SECONDS, amount: number): number {
  return SECONDS[unit] * amount;
}

type Until = Condition["until"];

/** Their own fight, though it may not have begun, or else the one that the table is playing. */
function fightAround(world: World, bearer: ActorDoc): CombatDoc | undefined {
  const [running, own] = [runningFight(world), combatantsOf(world, bearer).map(({ parent }) => parent)];
  const toCome = running?.active ? undefined : (own.find(({ active }) => active) ?? own[0]);
  return own.find(({ started }) => started) ?? toCome ?? running;
}

/** The `until` of a condition that begins now. One that lasts as long as its spell is given that spell's. */
export function untilFor(world: World, bearer: ActorDoc, unit: DurationUnit, amount: number, stops = false): Until {
  const combat = fightAround(world, bearer);
  const fight = combat && { uuid: combat.uuid, round: combat.round };
  const { roundSeconds } = conditionRulesOf(bearer.type);
  // Some games' rounds move the world's clock, and so may a module.
  const unclocked = roundSeconds - (rulesOfType(bearer.type)?.clock?.secondsPerRound ?? world.secondsPerRound);
  const timed = (seconds: number): Until =>
    unclocked > 0 ? { time: world.time + seconds, fight, roundSeconds: unclocked } : { time: world.time + seconds };

  switch (unit) {
    case "rounds":
    case "turns":
      return {
        // Until a fight begins, only the clock can end it.
        ...(combat?.started
          ? { fight, ...placeAfter(world, combat, bearer, unit, amount, stops) }
          : { ...timed(amount * roundSeconds), ...(fight && { fight, scene: true }) }),
        rest: true,
      };
    case "minutes":
    case "hours":
    case "days":
      return timed(secondsIn(unit, amount));
    case "scene":
      return { fight, scene: true, rest: true };
    case "rest":
      return { rest: true };
    case "source":
      return { sourceFalls: true };
    default:
      return {};
  }
}

/** Rounds run to the same place in the order, and turns to the end of the bearer's own. Either way they get that many. */
function placeAfter(
  world: World,
  combat: CombatDoc,
  bearer: ActorDoc,
  unit: "rounds" | "turns",
  amount: number,
  stops: boolean,
): Until {
  // A place means nothing in an order that changes, so there both are counted in whole rounds.
  const isSpent = gameOfFight(combat)?.isRoundSpent?.(world, combat, bearer, stops);
  if (isSpent !== undefined) return { round: combat.round + amount + Number(isSpent) };
  const own = combatantIn(combat, bearer);
  if (unit === "rounds" || !own) return { round: combat.round + amount, turnOf: combat.combatant?.actor?.uuid };
  const isToCome = !hasHadTurn(own) && combat.combatant !== own;
  return { round: combat.round + amount - Number(isToCome), turnOf: bearer.uuid, afterTurn: true };
}

/** What is left of any condition, in words, or `undefined` if only a person ends it. */
export function timeLeftText(world: World, bearer: ActorDoc, condition: Condition<unknown>): string | undefined {
  if (hasRunOut(world, bearer, condition)) return localize("conditions.left.none");
  const { until, terms } = condition;
  const partOf = isRecord(terms) && terms.partOf;
  const ofSpell = typeof partOf === "string" && conditionRulesOf(bearer.type).spellLeft?.(world, bearer, partOf);
  if (ofSpell) return ofSpell;
  const rounds = roundsLeft(world, bearer, condition);
  if (rounds !== undefined) {
    const fight = findDoc(world, "Combat", until.fight?.uuid ?? "");
    const stops = valueAt(condition, "terms.cannotAct") === true;
    const isSpent = fight && gameOfFight(fight)?.isRoundSpent?.(world, fight, bearer, stops);
    return localize("conditions.left.rounds", { count: Math.max(1, rounds - Number(isSpent === true)) });
  }
  if (until.time !== undefined) return secondsLeftText(bearer.type, timeLeft(world, condition));
  if (until.scene) return durationText(bearer.type, "scene");
  if (until.sourceFalls) return durationText(bearer.type, "source");
  return until.rest ? durationText(bearer.type, "rest") : undefined;
}

/** Whether the spell with this id, which keeps its own time, is over for this bearer. */
export function isSpellOver(world: World, bearer: ActorDoc, id: string | undefined): boolean {
  const rules = conditionRulesOf(bearer.type);
  return id !== undefined && rules.spellLeft !== undefined && rules.spellLeft(world, bearer, id) === undefined;
}

export function secondsLeftText(gameOrType: string, seconds: number): string {
  const unit = (["days", "hours", "minutes"] as const).find(
    (each) => seconds >= SECONDS[each] * (each === "minutes" ? 1 : 2),
  );
  const count = Math.ceil(seconds / (unit ? SECONDS[unit] : conditionRulesOf(gameOrType).roundSeconds));
  return localize(`conditions.left.${unit ?? "rounds"}`, { count });
}

/** Lets time pass for an actor's general conditions, and any that last for a scene, and ends those that it outlasts. */
export function passTimeFor(
  world: World,
  actor: ActorDoc,
  seconds: number,
  { newScene = false, rest = false } = {},
): Change[] {
  const isOver = (condition: Condition): boolean => {
    const { until } = condition;
    const rounds = roundsLeft(world, actor, condition) ?? Infinity;
    const isOutlasted = seconds >= rounds * conditionRulesOf(actor.type).roundSeconds;
    return (
      isOutlasted || (newScene && until.scene) || (rest && until.rest) || hasRunOut(world, actor, condition, seconds)
    );
  };
  const general = conditionsOn(actor).filter(isGeneral);
  const aged = general.filter((condition) => condition.until.time !== undefined && !isOver(condition));
  return [
    ...endConditions(
      world,
      actor,
      (condition) => (isGeneral(condition) || condition.until.scene === true) && isOver(condition),
    ),
    ...aged.map((condition) => skipTime(actor, condition, seconds)),
  ];
}
