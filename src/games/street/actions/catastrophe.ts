import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import { total } from "../../../dice/formula";
import { asCharacter } from "../characters";
import { catastrophesOf, loadGrimoire } from "../grimoires";
import { say } from "../words";

/** Rolls on a grimoire's table. With none named, or one that is gone, it is the mage's own. */
export const catastrophe = defineAction({
  id: "street.catastrophe",
  choices: { grimoire: idChoice },
  facts: {
    book: v.string(),
    // Copied, so that the card outlasts the table.
    entry: v.optional(v.object({ title: v.string(), paragraphs: v.array(v.string()) })),
  },
  verdicts: "number",
  subject: asCharacter,
  async prepare(actor, choices) {
    const grimoire = (await loadGrimoire(choices.grimoire)) ?? (await loadGrimoire(actor.system.grimoire));
    const table = grimoire && (await catastrophesOf(grimoire));
    return {
      facts: { book: grimoire?.name ?? "" },
      ...(table && { roll: { dice: table.dice } }),
      forecast: table ? { spread: { label: grimoire.name, dice: table.dice } } : {},
      judge: (faces) => total(faces, table?.dice.bonus),
      resolve(rolled) {
        const entry = table?.entryFor(rolled);
        return entry ? { facts: { entry } } : {};
      },
    };
  },
  tell: ({ facts: { book, entry } }) => ({
    title: say("actions.catastrophe.name"),
    reckoning: book,
    result: { text: entry?.title || say("actions.catastrophe.result"), tone: "bad" },
    quote: entry?.paragraphs ?? [say("actions.catastrophe.noEntry")],
  }),
});
