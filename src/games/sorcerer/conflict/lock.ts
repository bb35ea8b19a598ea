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
import { isNewToDemons } from "../harm/dread";
import { localize, refuse, warnIf } from "../strings";
import { isLocked, mustRoll, roundOf, roundPath, setTurnFlag, type Turn, turnsIn } from "../turns/turns";
import { isDying } from "../wounds";
import { describeDeclaration, requestThrow } from "./declarations";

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
    const throws = turns
      .filter((turn) => mustRoll(turn) && !turn.awaitsWill)
      .map((turn) => requestThrow(turn, choices.together));
    const sittingOut = isLocked(fight) ? [] : everyone.flatMap((turn) => sitOut(world, turn));
    if (throws.length === 0 && sittingOut.length === 0) refuse("nobodyActs");

    const round = roundOf(fight);
    const { facts, preview } = announce(localize("actions.lock.result", { round }));
    const silent = turns.filter(({ plan }) => !plan).map(({ actor }) => publicName(world, actor));
    const rows = turns.map(({ actor, plan }) => {
      return plan && { label: publicName(world, actor), text: describeDeclaration(world, actor, plan) };
    });
    return {
      facts,
      builtOn: [basis(fight, roundPath(round))],
      preview: { ...preview, rows },
      warnings: warnIf(silent.length > 0, "silent", { names: formatList(silent) }),
      // Foundry keeps the turn with whoever has it when initiatives change, so nobody has it until the dice are down.
      changes: [
        set(fight, "round", round),
        set(fight, "turn", null),
        set(fight, roundPath(round), true),
        ...sittingOut,
      ],
      requests: isLocked(fight) ? throws : [...throws, ...dreadRequests(everyone)],
    };
  },

  cardContent: announcementContent("lock"),
});

/** Our ruling: a round that someone can't act in is their next action, unless their wound is mortal. */
function sitOut(world: World, turn: Turn): Change[] {
  const { actor, unable } = turn;
  if (!unable || !isPresent(actor) || numberOf(actor, "next") === 0 || isDying(world, actor)) return [];
  return [setTurnFlag(turn, "done", "lost"), ...endNextActionPenalties(actor)];
}

/** Text, "Combat": those who have never faced a demon roll Will when they do. */
function dreadRequests(turns: readonly Turn[]): ActionRequest[] {
  const inSight = turns.flatMap(({ actor, combatant }) => (!combatant.hidden && isPresent(actor) ? actor : []));
  const demon = inSight.find(isDemon);
  if (!demon) return [];
  const unnerved = inSight.filter(isNewToDemons);
  return unnerved.map((actor) => request("sorcerer.dread", actor, { targets: [demon.uuid], first: true }));
}
