import { defineAction } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import { asCharacter } from "../characters";
import { castsUnseen, ending, named, namedFacts, spellOf } from "../spells";
import { say, warnIf } from "../words";

/** Drops a spell at any stage. Only committed Willpower comes back. */
export const end = defineAction({
  id: "ancient.end",
  choices: { item: idChoice },
  facts: namedFacts,
  subject: asCharacter,
  prepare(actor, { item }) {
    const spell = spellOf(actor, item);
    const { state, committed } = spell.system;
    return {
      facts: named(spell),
      // Players may never have known that an NPC's spell was there.
      secret: castsUnseen(actor),
      forecast: {
        heading: { text: spell.name, img: spell.img },
        notes: [say("actions.end.note", { committed })],
        warnings: warnIf(state !== "running", "losesSpell", { name: spell.name }),
      },
      judge: () => "ended",
      resolve: () => ({ changes: ending(actor, [spell]) }),
    };
  },
  tell: ({ facts: { name, img } }) => ({ title: name, img, lines: [say("actions.end.done")] }),
});
