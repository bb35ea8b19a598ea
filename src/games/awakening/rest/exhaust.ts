import { adjust, basis, changeRow, defineDicelessAction, passTimeFor, secondsIn, setStatus } from "../../../engine";
import { asCharacter, ASLEEP, EXHAUSTION, SLEEPLESS } from "../characters";
import { endingRows } from "../conditions/rows";
import { loseHold } from "../fighting/grapples";
import { adjustVitals, vitalsOf, vitalsRow } from "../harm/vitals";
import { actionWords, localize, warnIf } from "../strings";

/** Text, "Exhaustion". Our ruling: it grows by 1 for each sleepless day, and never takes anyone below 0. */
export const exhaust = defineDicelessAction({
  id: "awakening.exhaust",
  actor: asCharacter,

  plan({ world, actor }) {
    const { value } = vitalsOf(actor);
    const lost = value > 0 ? 1 : 0;
    const collapses = value <= 1;
    const day = passTimeFor(world, actor, secondsIn("days", 1), { newScene: true });
    const changes = [
      ...day,
      adjustVitals(actor, -lost),
      adjust(actor, EXHAUSTION, 1),
      adjust(actor, "system.spared", 1 - lost),
      setStatus(actor, SLEEPLESS, true),
    ];
    if (collapses) changes.push(setStatus(actor, ASLEEP, true), ...loseHold(world, actor));
    const rows = [vitalsRow(actor, -lost), changeRow(localize("values.exhaustion"), actor.system.exhaustion, 1)];
    return {
      changes,
      builtOn: [basis(actor, EXHAUSTION)],
      warnings: warnIf(collapses, "collapse"),
      preview: { rows: [...rows, ...endingRows(world, day)], notes: actionWords("exhaust").lines },
    };
  },

  cardContent: () => actionWords("exhaust"),
});
