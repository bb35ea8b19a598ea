import {
  type ActionRequest,
  combatChoice,
  defineDicelessAction,
  findFight,
  formatList,
  isDead,
  nobody,
  publicName,
  request,
  set,
  toggleChoice,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { isDemon } from "../characters";
import { isNewToDemons } from "../harm/dread";
import { localize, refuse, warnIf } from "../strings";
import { isLocked, mustRoll, roundOf, roundPath, type Turn, turnsIn } from "../turns/turns";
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
    const turns = turnsIn(fight);
    const throws = turns.filter(mustRoll).map((turn) => requestThrow(turn, choices.together));
    if (throws.length === 0) refuse("nobodyActs");

    const round = roundOf(fight);
    const { facts, preview } = announce(localize("actions.lock.result", { round }));
    const silent = turns.filter(({ plan }) => !plan).map(({ actor }) => publicName(world, actor));
    const rows = turns.map(({ actor, plan }) => {
      return plan && { label: publicName(world, actor), text: describeDeclaration(world, actor, plan) };
    });
    return {
      facts,
      preview: { ...preview, rows },
      warnings: warnIf(silent.length > 0, "silent", { names: formatList(silent) }),
      // Foundry keeps the turn with whoever has it when initiatives change, so nobody has it until the dice are down.
      changes: [set(fight, "round", round), set(fight, "turn", null), set(fight, roundPath(round), true)],
      requests: isLocked(fight) ? throws : [...throws, ...dreadRequests(turns)],
    };
  },

  cardContent: announcementContent("lock"),
});

/** Text, "Combat": those who have never faced a demon roll Will when they do. */
function dreadRequests(turns: readonly Turn[]): ActionRequest[] {
  const inSight = turns.filter(({ combatant }) => !combatant.hidden).map(({ actor }) => actor);
  const demon = inSight.find(isDemon);
  if (!demon) return [];
  const unnerved = inSight.filter((actor) => isNewToDemons(actor) && !isDead(actor));
  return unnerved.map((actor) => request("sorcerer.dread", actor, { targets: [demon.uuid] }));
}
