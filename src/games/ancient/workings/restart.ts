import {
  adjust,
  basis,
  defineDicelessAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  ownItem,
  required,
  setAll,
} from "../../../engine";
import { asCharacter } from "../characters";
import { localize, refuse } from "../strings";
import { isSecretWorking } from "./workings";

/** Begins a Working again from nothing. Its log stays. */
export const restart = defineDicelessAction({
  id: "ancient.restart",
  passive: true,
  actor: asCharacter,
  choices: { item: required(itemChoice()) },
  facts: ITEM_FACTS,
  plan({ actor, choices }) {
    const working = ownItem(actor, "ancientWorking", choices.item);
    if (working.system.state === "done") refuse("completed");
    return {
      facts: itemFacts(working),
      secret: isSecretWorking(working),
      builtOn: [basis(working)],
      preview: { heading: { text: working.name, img: working.img }, warnings: [localize("warnings.restart")] },
      changes: [
        adjust(working, "system.attempt", 1),
        ...setAll(working, { progress: 0, used: 0, opened: 0, stocked: 0, mundane: 0, weakened: 0, state: "open" }),
      ],
    };
  },
  cardContent: ({ facts: { name, img } }) => ({ title: name, img, lines: [localize("actions.restart.done")] }),
});
