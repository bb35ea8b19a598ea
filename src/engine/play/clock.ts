// The one clock. It tells what is due from stored state, since it is asked after changes of any kind and size.
import { Condition, CONDITIONS_PATH } from "../changes/condition";
import { conditionsOn } from "../conditions/conditions";
import { FIRED_PATH, secondsFought } from "../conditions/time";
import { CROWD_FIGHT, fightToGoWith } from "../fights/crowds";
import { combatantsOf } from "../fights/fights";
import { allGameRules, rulesOfType } from "../games/registry";
import type { Alarm, GameRules } from "../games/rules";
import { needsMigrating } from "../ledger/rights";
import { generalAlarms, lostSourceAlarms } from "../mechanics/condition-alarms";
import type { ActorDoc, CombatantDoc, CombatDoc } from "../world/documents";
import { everyActor } from "../world/lookup";
import { listAt, numberAt } from "../world/values";
import type { WritableWorld } from "../world/world";
import type { Client } from "./client";
import { startAction } from "./start";

const TIMERS_REMEMBERED = 30;

/** The applier's client, which alone may write. */
export type TimeKeeper = Client & { readonly world: WritableWorld };

/** Runs whatever has come due, after a turn or the world's clock has moved. */
export async function fireExpiredTimers(keeper: TimeKeeper): Promise<void> {
  if (needsMigrating(keeper.world)) return;
  // One game's fault must not stop the others' time.
  for (const rules of allGameRules()) await fireTimersOf(keeper, rules).catch(console.error);
  await clearCrowds(keeper).catch(console.error);
}

/** They are marked as kept first, on no card, so that those whom an Undo brings back stay. */
async function clearCrowds(keeper: TimeKeeper): Promise<void> {
  const { world } = keeper;
  const over = world.all("Actor").filter((actor) => fightToGoWith(actor) && !world.find(fightToGoWith(actor)));
  if (over.length === 0) return;
  // One who has joined another fight goes with that one.
  const nextFight = (actor: ActorDoc): string => combatantsOf(world, actor)[0]?.parent.uuid ?? "";
  await world.update(over.map((document) => ({ document, changes: { [CROWD_FIGHT]: nextFight(document) } })));
  const left = over.filter((actor) => !nextFight(actor));
  if (left.length === 0) return;
  const choices = { actors: left.map(({ uuid }) => uuid), game: rulesOfType(left[0]?.type ?? "")?.id };
  await startAction(keeper, "core.clearAway", null, { choices, withDialog: false, mode: "gm" });
}

async function fireTimersOf(keeper: TimeKeeper, rules: GameRules): Promise<void> {
  const { world } = keeper;
  for (const combat of world.all("Combat")) await countRounds(world, rules, combat);
  // A condition that has run out must not hold up whatever else is due.
  for (const alarmsOn of [generalAlarms, ...(rules.clock?.alarms ?? []), lostSourceAlarms]) {
    for (const actor of everyActor(world).filter(({ type }) => type in rules.actorTypes)) {
      for (const alarm of alarmsOn(world, actor)) await ring(keeper, actor, alarm);
    }
  }
}

/**
 * Each timer goes off once. No Undo takes that back, so whatever has been undone waits for a person, or for time to
 * be wound back. If the action gives no card, it is tried again.
 */
async function ring(keeper: TimeKeeper, actor: ActorDoc, alarm: Alarm): Promise<void> {
  const firedIds = (): string[] => listAt(actor, FIRED_PATH).map(String);
  const due = alarm.timers.flatMap(({ id, isDue }) => (isDue && !firedIds().includes(id) ? id : []));
  const call = due.length > 0 ? alarm.call(due) : undefined;
  const card = call && (await startAction(keeper, call.action, actor, { ...call, withDialog: false }));
  if (card && !keeper.world.find(actor.uuid)) return;

  const fired = firedIds();
  const kept = fired.filter((id) => !alarm.timers.some((timer) => timer.id === id && !timer.isDue));
  if (!card && kept.length === fired.length) return;
  const changes = { [FIRED_PATH]: [...kept.slice(-TIMERS_REMEMBERED), ...(card ? due : [])] };
  await keeper.world.update([{ document: actor, changes }]);
}

/** Where a fight keeps the last of its rounds that a game has put on the clock. */
function countedPath({ id }: GameRules): string {
  return `flags.sorceries.${id}Round`;
}

function fightersOf(rules: GameRules, combat: CombatDoc): CombatantDoc[] {
  return combat.combatants.contents.filter(({ actor }) => actor && actor.type in rules.actorTypes);
}

async function countRounds(world: WritableWorld, rules: GameRules, combat: CombatDoc): Promise<void> {
  const seconds = rules.clock?.secondsPerRound;
  const passed = combat.round - (numberAt(combat, countedPath(rules)) || 1);
  if (!seconds || !combat.started || passed === 0 || fightersOf(rules, combat).length === 0) return;
  await world.update([{ document: combat, changes: { [countedPath(rules)]: combat.round } }]);
  await world.advanceTime(passed * (seconds - world.secondsPerRound));
}

/** Call it for a new combatant. The rounds that went by before a game's first character joined are not its to count. */
export async function startCountingRounds(
  world: WritableWorld,
  { actor, parent: combat }: CombatantDoc,
): Promise<void> {
  const rules = actor && rulesOfType(actor.type);
  if (!rules?.clock?.secondsPerRound || !combat.started) return;
  if (fightersOf(rules, combat).length > 1 && numberAt(combat, countedPath(rules)) > 0) return;
  await world.update([{ document: combat, changes: { [countedPath(rules)]: combat.round } }]);
}

/** Call it for a fight that has just been deleted, so that conditions don't get its rounds back. It goes on no card. */
export async function keepRoundsFought(world: WritableWorld, fight: Pick<CombatDoc, "uuid" | "round">): Promise<void> {
  // One that began in another fight, which goes on, has been counting that one's rounds.
  const spent = (condition: Condition): number =>
    world.find(condition.until.fight?.uuid) ? 0 : secondsFought(condition, fight);
  for (const actor of everyActor(world).filter((each) =>
    conditionsOn(each).some((condition) => spent(condition) > 0),
  )) {
    const aged = conditionsOn(actor).map((condition) => ({
      ...condition,
      skipped: condition.skipped + spent(condition),
    }));
    await world.update([{ document: actor, changes: { [CONDITIONS_PATH]: aged } }]);
  }
}
