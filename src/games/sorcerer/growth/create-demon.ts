import * as v from "valibot";
import { defineDicelessAction, nobody, only, toggleChoice } from "../../../engine";
import { findCharacter, isDemon } from "../characters";
import { isRevealed, reveal } from "../demons/reveal";
import { localize } from "../strings";
import { demonChoices, KNOWN_TO_PLAYERS, makeDemon, newDemonName } from "./new-demon";

/** A `known` demon is one that a player describes in order to Contact it, so it starts out of reach. */
export const createDemon = defineDicelessAction({
  id: "sorcerer.createDemon",
  actor: nobody,
  choices: { ...demonChoices, known: toggleChoice({ default: true }) },
  form: () => [],
  facts: { name: v.string(), demon: v.optional(v.string()) },
  async plan({ world, choices }) {
    const presence = choices.known && choices.origin !== "immanent" ? "beyond" : "present";
    const made = await makeDemon(world, choices, { presence }, choices.known ? KNOWN_TO_PLAYERS : {});
    return { facts: { name: newDemonName(choices), demon: made.doc }, changes: [made], secret: true };
  },
  cardContent({ world, facts }) {
    const content = { title: facts.name, lines: [localize("actions.createDemon.result")] };
    const demon = findCharacter(world, facts.demon);
    if (!isDemon(demon) || isRevealed(demon)) return content;
    const offer = { label: localize("actions.reveal.name"), action: reveal.id, actor: demon.uuid, choices: {} };
    return { ...content, lines: [...content.lines, localize("sheet.unreached")], offers: [only("gm", offer)] };
  },
});
