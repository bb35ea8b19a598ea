import { adjust, changeRow, defineDicelessAction, publicName, storedNumber } from "../../../engine";
import { asPlayerCharacter, attributeName, deathWarnings, isNeonate } from "../characters";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import { addGainsPage } from "../chronicle/pages";
import { actionWords, localize, refuse } from "../strings";
import { deckAndChronicle } from "../tarot/deck";
import {
  checkPoints,
  checkWithinScale,
  gainLines,
  gainRows,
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

  prerequisites: deckAndChronicle,

  plan({ world, actor, choices, audience }) {
    const spending = withBothPoints(choices);
    const knowledge = storedNumber(actor, "system.knowledge");
    checkWithinScale("knowledge", knowledge + 1);
    if (spending.points.length !== POINTS) refuse("twoPoints");
    const row = changeRow(attributeName("knowledge"), knowledge, 1);
    const place = { name: publicName(world, actor), chapter: currentChapter(world) };
    // With no GM online, nobody can reach the chronicle.
    const page = world.hasActiveGm ? addGainsPage(world.newId(), place, [row, ...gainRows(spending)], audience) : [];
    return {
      changes: [...spendPoints(actor, spending), adjust(actor, "system.knowledge", 1), ...page],
      builtOn: [CHAPTER],
      warnings: [...deathWarnings(actor), ...checkPoints(actor, spending)],
      preview: { rows: [row], notes: [localize("actions.learn.note")] },
    };
  },

  cardContent: ({ choices }) => ({ ...actionWords("learn"), lines: gainLines(withBothPoints(choices)) }),
});
