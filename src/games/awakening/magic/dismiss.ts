import * as v from "valibot";
import {
  defineDicelessAction,
  endConditionsEverywhere,
  isPartOf,
  itemChoice,
  ownItem,
  required,
  set,
} from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords, refuse } from "../strings";
import { publicFace } from "./face";

/** Ends a lasting spell, and the conditions that last as long as it does. */
export const dismiss = defineDicelessAction({
  id: "awakening.dismiss",
  passive: true,
  actor: asCharacter,
  choices: { item: required(itemChoice()) },
  facts: { name: v.string(), img: v.string() },

  plan({ world, actor, choices }) {
    const spell = ownItem(actor, "awakeningSpell", choices.item);
    const ended = endConditionsEverywhere(world, isPartOf(spell.uuid));
    if (!spell.system.lasting && ended.length === 0) refuse("notLasting");
    return {
      facts: { ...publicFace(world, spell) },
      secret: ended.some((change) => change.kind === "condition" && change.condition.secret),
      changes: [set(spell, "system.lasting", false), ...ended],
    };
  },

  cardContent: ({ facts: { name, img } }) => ({ ...actionWords("dismiss", { name }), img }),
});
