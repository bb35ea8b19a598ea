import {
  adjust,
  type Change,
  combatChoice,
  Condition,
  defineDicelessAction,
  endConditions,
  findFight,
  isGeneral,
  nobody,
  setStatus,
  type World,
} from "../../../engine";
import { isHealedOver, requestClosing } from "../abilities/close-wounds";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { type Character, CONFUSED, endNextActionPenalties, isPresent, numberOf, resetToZero } from "../characters";
import { type Ability, strongestAbility } from "../demons/abilities";
import { endHoldsOn } from "../holds";
import { conditionEffects } from "../rest/endings";
import { dropWin } from "../rolling/victories";
import { localize } from "../strings";
import { turnsIn } from "../turns/turns";
import { isDying } from "../wounds";

/** Ends whatever lasts only as long as a fight. */
export const aftermath = defineDicelessAction({
  id: "sorcerer.aftermath",
  gmOnly: true,
  actor: nobody,
  choices: { combat: combatChoice() },
  facts: announcementFacts,

  plan({ world, choices }) {
    const fight = findFight(world, choices.combat);
    // A mortal wound stays as it is until the GM has ruled on it.
    const fighters = turnsIn(world, fight)
      .map(({ actor }) => actor)
      .filter((actor) => isPresent(actor) && !isDying(world, actor));
    const healing = fighters.flatMap((actor) => vitalityFor(world, actor));
    const isRepeat = healing.length === 0 && fighters.some(isHealedOver);
    const { facts, preview } = announce(localize(isRepeat ? "actions.aftermath.again" : "actions.aftermath.result"));
    const endings = fighters.map((actor) => ({ actor, changes: endConditions(world, actor, endsWithFight) }));
    const rows = endings.flatMap(({ actor, changes }) =>
      conditionEffects(changes).map((text) => ({ label: actor.name, text })),
    );
    return {
      facts,
      preview: { ...preview, rows },
      changes: [
        ...endings.flatMap(({ changes }) => changes),
        ...fighters.flatMap(leaveFight),
        ...healing.flatMap(({ ability: { demon } }) => (demon ? adjust(demon, "system.fatigue", 1) : [])),
      ],
      requests: healing.map(({ actor, ability }) => requestClosing(actor, ability)),
    };
  },

  cardContent: announcementContent("aftermath"),
});

function endsWithFight(condition: Condition): boolean {
  return isGeneral(condition) && (condition.until.scene === true || condition.until.round !== undefined);
}

function leaveFight(actor: Character): Change[] {
  // Victories traded to a round would come back in that round of the next fight.
  const traded = actor.system.victories.filter(({ round }) => round > 0);
  return [
    ...endNextActionPenalties(actor),
    ...endHoldsOn(actor),
    ...resetToZero(actor, "edge", "willed"),
    setStatus(actor, CONFUSED, false),
    ...traded.map((win) => dropWin(actor, win)),
  ];
}

/** Text, "Demons": Vitality works once the fight is over, however helpless its user. */
function vitalityFor(world: World, actor: Character): { actor: Character; ability: Ability }[] {
  const ability = numberOf(actor, "lasting") > 0 && !isHealedOver(actor) && strongestAbility(world, actor, "vitality");
  return ability ? [{ actor, ability }] : [];
}
