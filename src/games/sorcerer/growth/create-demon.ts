import * as v from "valibot";
import { defineDicelessAction, nobody, toggleChoice } from "../../../engine";
import { localize } from "../strings";
import { demonChoices, KNOWN_TO_PLAYERS, makeDemon, newDemonName } from "./new-demon";

/** A `known` demon is one that a player describes in order to Contact it, so it starts out of reach. */
export const createDemon = defineDicelessAction({
  id: "sorcerer.createDemon",
  actor: nobody,
  choices: { ...demonChoices, known: toggleChoice({ default: true }) },
  form: () => [],
  facts: { name: v.string() },
  async plan({ world, choices }) {
    const presence = choices.known && choices.origin !== "immanent" ? "beyond" : "present";
    const made = await makeDemon(world, choices, { presence }, choices.known ? KNOWN_TO_PLAYERS : {});
    return { facts: { name: newDemonName(choices) }, changes: [made], secret: true };
  },
  cardContent: ({ facts }) => ({ title: facts.name, lines: [localize("actions.createDemon.result")] }),
});
