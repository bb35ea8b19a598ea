import {
  adjust,
  automaticRequest,
  basis,
  type Change,
  type Choosing,
  conditionsOn,
  defineDicelessAction,
  isDead,
  isGeneral,
  itemsOf,
  passTimeFor,
  setStatus,
  toggleChoice,
} from "../../../engine";
import { asCharacter, ASLEEP, type Character, HP, hpOf, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { isDeathSwoon, isSecret, isUnder, runningOn } from "../conditions/running";
import { DAY } from "../durations";
import { localize, refuse, warnIf } from "../strings";
import { NEW_DAY } from "../time/ageing";
import { dailyRecovery, recoverySummary, SUNRISE_ICON } from "./recovery";

/** One character's new day. Magic has a step of its own, so that a secret sorcerer rests on the card like anyone else. */
export const rest = defineDicelessAction({
  id: "openquest.rest",
  passive: true,
  actor: asCharacter,
  choices: { deprived: toggleChoice({ suggest: ({ actor }: Choosing<Character>) => actor.system.deprived }) },

  check({ user, actor }) {
    if (runningOn(actor).some(isDeathSwoon) && !user.isGM) refuse("gmWakes");
  },

  plan({ world, actor, choices: { deprived } }) {
    const gained = dailyRecovery(actor, deprived);
    const { value, max } = hpOf(actor);
    const changes: Change[] = [adjust(actor, HP, gained.hp), ...passTimeFor(world, actor, DAY, NEW_DAY)];
    // A Sleep that outlasts the day keeps its status.
    if (!isUnder(actor, "sleep")) changes.push(setStatus(actor, ASLEEP, false));
    if (!isDead(actor)) changes.push(setStatus(actor, UNCONSCIOUS, false));
    if (value + gained.hp >= max) changes.push(setStatus(actor, MAJOR_WOUND, false));

    const secret =
      actor.system.secret ||
      runningOn(actor).some((spell) => isSecret(world, spell)) ||
      // The row would tell the table that something of theirs is magical.
      itemsOf(actor, "openquestTalisman").some(({ system }) => !system.known);
    const renewal = automaticRequest("openquest.renew", actor, { amount: gained.mp }, { secret });
    return {
      preview: {
        rows: [{ label: actor.name, text: recoverySummary(world, actor, deprived) }],
        notes: [localize("actions.rest.note")],
      },
      scores: [basis(actor, "system.modifiers.healing"), basis(actor, "system.characteristics.con")],
      warnings: warnIf(isDead(actor), "dead"),
      changes,
      requests: gained.mp > 0 || hasMagicToAge(actor) ? [renewal] : [],
    };
  },

  cardContent: () => ({ title: localize("actions.rest.name"), img: SUNRISE_ICON }),
});

function hasMagicToAge(actor: Character): boolean {
  return (
    itemsOf(actor, "openquestTalisman").length > 0 || actor.system.fadesAt > 0 || !conditionsOn(actor).every(isGeneral)
  );
}
