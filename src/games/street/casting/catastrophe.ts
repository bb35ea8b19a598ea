import * as v from "valibot";
import { formatDice, parseDice, total } from "../../../dice";
import { defineAction, defineConsequence, referenceChoice } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { catastrophesOf } from "../grimoires/catastrophes";
import { loadGrimoire } from "../grimoires/grimoires";
import { localize } from "../strings";

/** Reads the entry when the roll lands, and copies it to the card, which may outlast the table. */
const lookUpEntry = defineConsequence(async (world, _mage: Character, grimoire: string, rolled: number) => {
  const book = await loadGrimoire(world, grimoire);
  const table = book && (await catastrophesOf(world, book));
  return { facts: { entry: table?.entryFor(rolled) } };
});

/** Rolls on a grimoire's table. With none named, or one that is gone, it is the mage's own. */
export const catastrophe = defineAction({
  id: "street.catastrophe",
  actor: asCharacter,
  choices: { grimoire: referenceChoice() },
  facts: {
    book: v.string(),
    grimoire: v.string(),
    /** The table's dice, or "" if there is no table to roll on. */
    formula: v.string(),
    entry: v.optional(v.object({ title: v.string(), paragraphs: v.array(v.string()) })),
  },
  verdicts: "number",
  async snapshot({ world, actor, choices }) {
    const book = (await loadGrimoire(world, choices.grimoire)) ?? (await loadGrimoire(world, actor.system.grimoire));
    const table = book && (await catastrophesOf(world, book));
    return {
      facts: { book: book?.name ?? "", grimoire: book?.uuid ?? "", formula: table ? formatDice(table.dice) : "" },
    };
  },
  preview({ facts }) {
    const rolled = parseDice(facts.formula);
    return rolled ? { spread: { label: facts.book, dice: rolled } } : {};
  },
  dice({ facts }) {
    const rolled = parseDice(facts.formula);
    return rolled ? { dice: rolled } : undefined;
  },
  judge: ({ facts, faces }) => total(faces, parseDice(facts.formula)?.bonus),
  resolve: ({ actor, facts, verdict }) => ({ changes: [lookUpEntry(actor, facts.grimoire, verdict)] }),
  cardContent: ({ facts: { book, entry } }) => ({
    title: localize("actions.catastrophe.name"),
    reckoning: book,
    result: { text: entry?.title || localize("actions.catastrophe.result"), tone: "bad" },
    quote: entry?.paragraphs ?? [localize("actions.catastrophe.noEntry")],
  }),
});
