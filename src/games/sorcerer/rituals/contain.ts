import { basis, set, setStatus, statusBasis } from "../../../engine";
import { asDemon, CONTAINED } from "../characters";
import { part, scorePart } from "../pools/side";
import { defineRoll } from "../rolling/rules";
import { helpersChoice, helpersPart, RITUAL, ritualChoices, trueNameChoice } from "./ritual";

/** Text, "Sorcery": Lore against Power. The same roll is made when the demon tests its bounds. */
export const contain = defineRoll({
  ...RITUAL,
  kind: "contain",
  choices: { ...ritualChoices, trueName: trueNameChoice, helpers: helpersChoice },
  pool: (rolling) => ({
    base: [scorePart(rolling.world, rolling.actor, "lore")],
    extras: [part("trueName", rolling.choices.trueName), helpersPart(rolling)],
  }),
  opposedBy: ["power"],
  answerBuiltOn: (demon) => [basis(asDemon(demon), "system.keepers"), statusBasis(demon, CONTAINED)],

  // Our ruling: losing breaks only the roller's own bounds.
  stakes({ actor, target, victories }) {
    const demon = asDemon(target);
    const wasContained = demon.statuses.has(CONTAINED);
    const keepers = wasContained ? demon.system.keepers : [];
    const others = keepers.filter((uuid) => uuid !== actor.uuid);
    if (victories > 0) {
      const changes = [set(demon, "system.keepers", [...others, actor.uuid]), setStatus(demon, CONTAINED, true)];
      return { changes, deed: "cast" };
    }

    const isFreed = !wasContained || (keepers.includes(actor.uuid) && others.length === 0);
    return {
      changes: [set(demon, "system.keepers", others), setStatus(demon, CONTAINED, !isFreed)],
      line: isFreed ? "lose" : "stands",
    };
  },
});
