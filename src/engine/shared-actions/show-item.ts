import { anyone } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { itemChoice, required } from "../choices/values";
import { isSecretThing } from "../games/registry";
import { heldItem, ITEM_FACTS, itemFacts } from "../world/items";
import { gameChoice } from "./game-choice";

/** Shows an item and its description to the table, and does nothing else. */
export const showItem = defineDicelessAction({
  id: "core.show",
  passive: true,
  actor: anyone,
  choices: { item: required(itemChoice()), game: gameChoice() },
  facts: ITEM_FACTS,
  gameFor: ({ game }) => game,
  plan({ world, actor, choices }) {
    const item = heldItem(actor, choices.item);
    return { facts: itemFacts(item), secret: isSecretThing(world, actor, item) };
  },
  cardContent: ({ facts }) => ({ title: facts.name, img: facts.img, about: facts.uuid }),
});
