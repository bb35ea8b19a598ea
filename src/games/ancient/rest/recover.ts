import * as v from "valibot";
import { adjust, defineDicelessAction, isDead, only, ownersOf, set, withoutControl } from "../../../engine";
import { asCharacter } from "../characters";
import { whyOutOfReach } from "../harm/sources";
import { healthChanges } from "../harm/wounds";
import { discardSpells } from "../spells/spells";
import { localize, warnIf } from "../strings";
import { MOTES } from "../traits/rules";
import { shakeOffAll, sleepOff } from "./afflictions";
import { recoveryOver, recoverySummary, REST_ICON, spanChoice } from "./recovery";

/** One character's recovery. It moves no clock. */
export const recover = defineDicelessAction({
  id: "ancient.recover",
  passive: true,
  actor: asCharacter,
  choices: { span: withoutControl(spanChoice) },
  facts: { lost: v.optional(v.array(v.string()), []) },

  lapses: ({ actor }) => whyOutOfReach(actor),
  plan({ world, actor, choices: { span } }) {
    const { willpower, motes, health, abandoned } = recoveryOver(world, actor, span);
    const changes = [
      willpower,
      adjust(actor, MOTES, motes),
      ...discardSpells(actor, abandoned),
      ...shakeOffAll(world, actor),
      ...sleepOff(world, actor),
      ...healthChanges(actor, health),
    ];
    if (span === "story") changes.push(set(actor, "system.learned", false));
    const rows = [{ label: actor.name, text: recoverySummary(world, actor, span) }];
    return {
      facts: { lost: abandoned.map(({ name }) => name) },
      warnings: warnIf(isDead(actor), "pastHealing"),
      preview: { rows, notes: [localize(`actions.rest.${span}`)] },
      changes,
    };
  },
  cardContent: ({ actor, facts }) => ({
    title: localize("actions.recover.name"),
    img: REST_ICON,
    lines: facts.lost.map((name) => only(ownersOf(actor), localize("actions.recover.lost", { name }))),
  }),
});
