import { setListed } from "../../../engine";
import { asDemon } from "../characters";
import { requestHumanityCheck } from "../humanity/rules";
import { part, scorePart } from "../pools/side";
import { diceChoice } from "../rolling/choices";
import { defineRoll } from "../rolling/rules";
import { addFailure, clearFailures, retriesChoice } from "./failures";
import { helpersChoice, helpersPart, RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Text, "Sorcery": Lore against Power, with dice for drugs. Success puts Humanity at risk. */
export const contact = defineRoll({
  ...RITUAL,
  kind: "contact",
  choices: {
    ...ritualChoices,
    drugs: diceChoice(),
    retries: retriesChoice("contact"),
    trueName: trueNameChoice,
    helpers: helpersChoice,
  },
  leadsTo: { verb: "summon", isDue: (_world, { system }) => system.presence === "beyond" },
  // It is meant for a demon that is beyond.
  warnings: undefined,
  pool(rolling) {
    const { drugs, retries, trueName } = rolling.choices;
    return {
      base: [scorePart(rolling.world, rolling.actor, "lore")],
      extras: [part("drugs", drugs), part("retries", -retries), part("trueName", trueName), helpersPart(rolling)],
    };
  },
  opposedBy: ["power"],
  stakes({ world, actor, target, victories }) {
    const demon = asDemon(target);
    if (victories < 0) return { changes: [addFailure(world, actor, "contact", demon)] };
    return {
      changes: [...clearFailures(actor, "contact", demon), setListed(demon, "system.contacts", actor.uuid, true)],
      requests: requestHumanityCheck(actor, demon),
      deed: "cast",
    };
  },
});
