import {
  type ActionRequest,
  automaticRequest,
  type Change,
  combatChoice,
  defineDicelessAction,
  findFight,
  isDead,
  nobody,
  setStatus,
  type World,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { type Character, CONFUSED, numberOf, resetToZero } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { dropWin } from "../rolling/victories";
import { localize } from "../strings";
import { type Turn, turnsIn } from "../turns/turns";

/** Ends whatever lasts only as long as a fight. */
export const aftermath = defineDicelessAction({
  id: "sorcerer.aftermath",
  gmOnly: true,
  actor: nobody,
  choices: { combat: combatChoice() },
  facts: announcementFacts,
  plan({ world, choices }) {
    const turns = turnsIn(findFight(world, choices.combat));
    return {
      ...announce(localize("actions.aftermath.result")),
      changes: turns.flatMap(({ actor }) => leaveFight(actor)),
      requests: turns.flatMap((turn) => vitalityRequests(world, turn)),
    };
  },
  cardContent: announcementContent("aftermath"),
});

function leaveFight(actor: Character): Change[] {
  // Victories traded to a round would come back in that round of the next fight.
  const traded = actor.system.victories.filter(({ round }) => round > 0);
  return [
    ...resetToZero(actor, "next", "held", "edge", "willed"),
    setStatus(actor, CONFUSED, false),
    ...traded.map((win) => dropWin(actor, win)),
  ];
}

/** Text, "Demons": Vitality works once the fight is over. */
function vitalityRequests(world: World, { actor, combatant }: Turn): ActionRequest[] {
  const ability = numberOf(actor, "lasting") > 0 && !isDead(actor) && strongestAbility(world, actor, "vitality");
  if (!ability) return [];
  return [
    automaticRequest("sorcerer.use", actor, { item: ability.item.uuid, targets: [] }, { secret: combatant.hidden }),
  ];
}
