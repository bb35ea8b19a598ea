import { appearBeside, basis, DEAD, set, setStatus } from "../../../engine";
import { asDemon, isPresent, nameOf } from "../characters";
import { isBound } from "../demons/bonds";
import { requestHumanityCheck } from "../humanity/rules";
import { asPenalty, part, scorePart } from "../pools/side";
import { diceChoice } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { warnIf } from "../strings";
import { addFailure, clearFailures, retriesChoice } from "./failures";
import {
  checkNotImmanent,
  checkRitual,
  helpersChoice,
  helpersPart,
  RITUAL,
  ritualChoices,
  trueNameChoice,
} from "./ritual";

/** Text, "Sorcery": Will less Humanity against Power, after a Contact, with dice for a sacrifice. */
export const summon = defineRoll({
  ...RITUAL,
  kind: "summon",
  choices: {
    ...ritualChoices,
    sacrifice: diceChoice(),
    /** The Humanity of a human sacrifice. */
    victim: diceChoice(),
    retries: retriesChoice("summon"),
    trueName: trueNameChoice,
    helpers: helpersChoice,
  },
  leadsTo: { verb: "bind", isDue: (world, demon) => isPresent(demon) && !isBound(world, demon) },
  check(rolling) {
    checkRitual(rolling);
    checkNotImmanent(rolling);
  },
  warnings(rolling) {
    const demon = asDemon(rolling.target);
    const isContacted = demon.system.contacts.includes(rolling.actor.uuid);
    return warnIf(!isContacted, "noContact", { name: nameOf(rolling.world, demon) });
  },
  builtOn: ({ target }) => [basis(asDemon(target), "system.contacts")],

  pool(rolling) {
    const { world, actor } = rolling;
    const { sacrifice, retries, trueName } = rolling.choices;
    return {
      base: [scorePart(world, actor, "will"), asPenalty(scorePart(world, actor, "humanity"))],
      extras: [
        part("sacrifice", sacrifice),
        part("retries", -retries),
        part("trueName", trueName),
        helpersPart(rolling),
      ],
    };
  },
  opposedBy: ["power"],
  stakes({ world, actor, target, choices, victories }) {
    const demon = asDemon(target);
    // Our ruling: a human sacrifice is checked against the victim's Humanity, whether or not the demon comes.
    const murder = choices.victim > 0 ? requestHumanityCheck(actor, choices.victim) : [];
    if (victories < 0) return { changes: [addFailure(world, actor, "summon", demon)], requests: murder };
    // An overrule can land after it has been destroyed.
    checkRitual({ world, actor, target, choices });
    return {
      changes: [
        ...clearFailures(actor, "summon", demon),
        set(demon, "system.presence", "present"),
        setStatus(demon, DEAD, false),
        // Only a Passing demon has a body of its own for all to see.
        ...(demon.system.type === "passing" ? appearBeside(world, actor, demon) : []),
      ],
      requests: [...murder, ...requestHumanityCheck(actor, demon)],
      deed: "cast",
    };
  },
});
