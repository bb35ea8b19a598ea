import { adjust, changeRow, defineDicelessAction, storedNumber } from "../../../engine";
import { asPlayerCharacter, attributeName, isNeonate } from "../characters";
import { actionWords, localize, refuse } from "../strings";
import { checkWithinScale, gainLines, pointChoices, pointFields, type Spending, spendPoints } from "./points";

const POINTS = 2;

/** With one Attribute named, both points go to it. */
function withBothPoints(spending: Spending): Spending {
  const { points } = spending;
  return { ...spending, points: points.length === 1 ? [...points, ...points] : points };
}

/** Text, "Sidekick Progression and Attributes": a level of Knowledge brings 2 points. */
export const learn = defineDicelessAction({
  id: "awakening.learn",
  actor(actor) {
    const character = asPlayerCharacter(actor);
    return isNeonate(character) ? refuse("notASidekick") : character;
  },
  choices: pointChoices,
  form: ({ choices }) => pointFields(choices),

  plan({ actor, choices }) {
    const spending = withBothPoints(choices);
    const knowledge = storedNumber(actor, "system.knowledge");
    checkWithinScale("knowledge", knowledge + 1);
    if (spending.points.length !== POINTS) refuse("twoPoints");
    const { changes, warnings } = spendPoints(actor, spending);
    return {
      changes: [...changes, adjust(actor, "system.knowledge", 1)],
      warnings,
      preview: { rows: [changeRow(attributeName("knowledge"), knowledge, 1)], notes: [localize("actions.learn.note")] },
    };
  },

  cardContent: ({ choices }) => ({ ...actionWords("learn"), lines: gainLines(withBothPoints(choices)) }),
});
