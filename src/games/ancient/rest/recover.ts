import { defineDicelessAction, endConditionsAtRest, remove, set, withoutControl } from "../../../engine";
import { asCharacter } from "../characters";
import { clearHandSetBlindness } from "../harm/blindness";
import { healthChanges } from "../harm/wounds";
import { localize } from "../strings";
import { recoveryOver, recoverySummary, REST_ICON, spanChoice } from "./recovery";

/** One character's recovery. It moves no clock. */
export const recover = defineDicelessAction({
  id: "ancient.recover",
  actor: asCharacter,
  choices: { span: withoutControl(spanChoice) },
  plan({ world, actor, choices: { span } }) {
    const { willpower, health, abandoned } = recoveryOver(world, actor, span);
    const changes = [
      willpower,
      ...abandoned.map(remove),
      ...endConditionsAtRest(world, actor),
      ...clearHandSetBlindness(actor),
      ...healthChanges(actor, health),
    ];
    if (span === "story") changes.push(set(actor, "system.learned", false));
    const rows = [{ label: actor.name, text: recoverySummary(world, actor, span) }];
    return { changes, preview: { rows, notes: [localize(`actions.rest.${span}`)] } };
  },
  cardContent: () => ({ title: localize("actions.recover.name"), img: REST_ICON }),
});
