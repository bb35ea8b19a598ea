import * as v from "valibot";
import { defineDicelessAction, referenceChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { endingLines, endSpells, findRunning, isSecret } from "../conditions/running";
import { castingOf, castsInSecret, interrupt } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { localize, refuse } from "../strings";

/** Ends one spell on a character or, with no `id`, their casting. */
export const end = defineDicelessAction({
  id: "openquest.end",
  actor: asCharacter,
  choices: { id: referenceChoice() },
  facts: { lines: v.array(v.string()) },

  plan({ world, actor, choices: { id } }) {
    if (!id) {
      if (!castingOf(actor)) refuse("notCasting");
      const lines = [localize("actions.end.givenUp")];
      return { facts: { lines }, secret: castsInSecret(actor), changes: interrupt(world, actor) };
    }
    const spell = findRunning(actor, id) ?? refuse("notCasting");
    return {
      facts: { lines: endingLines(world, [spell]) },
      secret: isSecret(world, spell),
      changes: spell.terms.kind === "chant" ? interrupt(world, actor) : endSpells(world, actor, [spell]),
    };
  },

  cardContent: ({ facts: { lines } }) => ({ title: localize("actions.end.name"), img: HOURGLASS_ICON, lines }),
});
