import { defineDicelessAction, ITEM_FACTS, itemChoice, itemFacts } from "../../../engine";
import { asCharacter } from "../characters";
import { creaturesOf } from "../spells/lifting";
import { endSpell, isSecretSpell, ownSpell } from "../spells/spells";
import { localize, warnIf } from "../strings";
import { lossWarnings } from "./shaping";

/** Drops a spell at any stage. Text, "Willpower": what was paid for it is lost, and only committed Willpower comes back. */
export const end = defineDicelessAction({
  id: "ancient.end",
  passive: true,
  actor: asCharacter,
  choices: { item: itemChoice() },
  facts: ITEM_FACTS,
  plan({ world, actor, choices }) {
    const spell = ownSpell(world, actor, choices.item);
    const { state, committed, permanent } = spell.system;
    return {
      facts: itemFacts(spell),
      secret: isSecretSpell(world, spell),
      warnings: warnIf(permanent, "permanent"),
      preview: {
        heading: { text: spell.name, img: spell.img },
        notes: [
          localize("actions.end.note", { committed }),
          ...creaturesOf(world, [spell]).map(({ name }) => localize("actions.end.dismisses", { name })),
        ],
        warnings: state === "running" ? [] : lossWarnings([spell]),
      },
      changes: endSpell(world, spell),
    };
  },
  cardContent: ({ facts: { name, img } }) => ({ title: name, img, lines: [localize("actions.end.done")] }),
});
