import {
  type ActionRequest,
  basis,
  type Change,
  combatChoice,
  defineDicelessAction,
  findFight,
  formatList,
  nobody,
  publicName,
  request,
  set,
  toggleChoice,
  type World,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { endNextActionPenalties, isDemon, isPresent, numberOf } from "../characters";
import { passesForHuman } from "../demons/passing";
import { isNewToDemons } from "../harm/dread";
import { localize, refuse, warnIf } from "../strings";
import { reorder } from "../turns/order";
import { isLocked, mustRoll, roundOf, roundPath, setTurnFlag, type Turn, turnsIn } from "../turns/turns";
import { isDying } from "../wounds";
import { describeDeclaration, requestThrow } from "./declarations";
import { isStalled, withdraw } from "./stalled";

/** Ends the amending, and has everyone who acts throw their dice. */
export const lock = defineDicelessAction({
  id: "sorcerer.lock",
  gmOnly: true,
  actor: nobody,
  choices: { combat: combatChoice(), together: toggleChoice({ default: true, half: false }) },
  facts: announcementFacts,

  plan({ world, choices }) {
    const fight = findFight(world, choices.combat);
    const everyone = turnsIn(world, fight);
    const turns = everyone.filter(({ unable }) => !unable);
    const stalled = turns.filter((turn) => isStalled(world, turn));
    const withdrawal = withdraw(stalled);
    const throws = turns
      .filter((turn) => mustRoll(turn) && !turn.awaitsWill && !stalled.includes(turn))
      .map((turn) => requestThrow(turn, choices.together));
    const sittingOut = isLocked(fight) ? [] : everyone.flatMap((turn) => sitOut(world, turn));
    if (throws.length + sittingOut.length + stalled.length === 0) refuse("nobodyActs");

    const round = roundOf(fight);
    const { facts, preview } = announce(localize("actions.lock.result", { round }));
    const silent = turns.filter(({ plan }) => !plan);
    const rows = turns.map(({ actor, plan }) => {
      return plan && { label: publicName(world, actor), text: describeDeclaration(world, actor, plan) };
    });
    return {
      facts,
      builtOn: [basis(fight, roundPath(round))],
      preview: { ...preview, rows },
      warnings: [...warnAbout(world, silent, "silent"), ...warnAbout(world, stalled, "stalled")],
      // Foundry keeps the turn with whoever has it when initiatives change, so nobody has it until the dice are down.
      changes: [
        set(fight, "round", round),
        set(fight, "turn", null),
        set(fight, roundPath(round), true),
        ...sittingOut,
        ...withdrawal.changes,
        ...(throws.length === 0 ? reorder(world, fight, withdrawal.turns) : []),
      ],
      requests: [...throws, ...withdrawal.requests, ...(isLocked(fight) ? [] : dreadRequests(world, everyone))],
    };
  },

  cardContent: announcementContent("lock"),
});

function warnAbout(world: World, turns: readonly Turn[], key: string): string[] {
  return warnIf(turns.length > 0, key, {
    count: turns.length,
    names: formatList(turns.map(({ actor }) => publicName(world, actor))),
  });
}

/** Our ruling: a round that someone can't act in is their next action, unless their wound is mortal. */
function sitOut(world: World, turn: Turn): Change[] {
  const { actor, unable } = turn;
  if (!unable || !isPresent(actor) || numberOf(actor, "next") === 0 || isDying(world, actor)) return [];
  return [setTurnFlag(turn, "done", "lost"), ...endNextActionPenalties(actor)];
}

/** Text, "Combat": those who have never faced a demon roll Will when they do. */
function dreadRequests(world: World, turns: readonly Turn[]): ActionRequest[] {
  const inSight = turns.flatMap(({ actor, combatant }) => (!combatant.hidden && isPresent(actor) ? actor : []));
  const demon = inSight.find((actor) => isDemon(actor) && !passesForHuman(world, actor));
  if (!demon) return [];
  const unnerved = inSight.filter(isNewToDemons);
  return unnerved.map((actor) => request("sorcerer.dread", actor, { targets: [demon.uuid], first: true }));
}
