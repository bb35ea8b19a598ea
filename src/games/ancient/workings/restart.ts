import { defineDicelessAction, ITEM_FACTS, itemChoice, itemFacts, ownItem, required, setAll } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";

/** Begins a Working again from nothing. Its log stays. */
export const restart = defineDicelessAction({
  id: "ancient.restart",
  actor: asCharacter,
  choices: { item: required(itemChoice()) },
  facts: ITEM_FACTS,
  plan({ actor, choices }) {
    const working = ownItem(actor, "ancientWorking", choices.item);
    return {
      facts: itemFacts(working),
      warnings: [localize("warnings.restart")],
      preview: { heading: { text: working.name, img: working.img } },
      changes: setAll(working, { progress: 0, used: 0, opened: 0, stocked: 0, weakened: 0, state: "open" }),
    };
  },
  cardContent: ({ facts: { name, img } }) => ({ title: name, img, lines: [localize("actions.restart.done")] }),
});
