import { adjust, basis, changeRow, defineDicelessAction, formatList, logGrowth, storedNumber } from "../../../engine";
import { asPlayerCharacter, attributeName, deathWarnings, isNeonate } from "../characters";
import { actionWords, localize, refuse, told } from "../strings";
import {
  checkPoints,
  checkWithinScale,
  gainLines,
  gainPhrases,
  pointChoices,
  pointFields,
  type Spending,
  spendPoints,
} from "./points";

const POINTS = 2;

/** With one Attribute named, both points go to it. */
function withBothPoints(spending: Spending): Spending {
  const { points } = spending;
  return { ...spending, points: points.length === 1 ? [...points, ...points] : points };
}

/** Text, "Sidekick Progression and Attributes": a level of Knowledge brings 2 points. */
export const learn = defineDicelessAction({
  id: "awakening.learn",
  passive: true,
  actor(actor) {
    const character = asPlayerCharacter(actor);
    return isNeonate(character) ? refuse("notASidekick") : character;
  },
  choices: pointChoices,
  form: ({ choices }) => pointFields(choices),

  plan({ world, actor, choices }) {
    const spending = withBothPoints(choices);
    const knowledge = storedNumber(actor, "system.knowledge");
    checkWithinScale("knowledge", knowledge + 1);
    if (spending.points.length !== POINTS) refuse("twoPoints");
    const row = changeRow(attributeName("knowledge"), knowledge, 1);
    const line = localize("log.knowledge", { knowledge: knowledge + 1, gains: formatList(gainPhrases(spending)) });
    return {
      changes: [...spendPoints(actor, spending), adjust(actor, "system.knowledge", 1), logGrowth(world, actor, line)],
      builtOn: [basis(actor, "system.knowledge")],
      warnings: [...deathWarnings(actor), ...checkPoints(actor, spending)],
      preview: { rows: [row], notes: [localize("actions.learn.note")] },
    };
  },

  cardContent({ actor: { name }, choices }) {
    const spending = withBothPoints(choices);
    const deed = told("learned", "knowledge", { name, gains: formatList(gainPhrases(spending)) });
    return { ...actionWords("learn"), lines: gainLines(spending), ...deed };
  },
});
