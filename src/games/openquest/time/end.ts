import * as v from "valibot";
import { defineDicelessAction, referenceChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { interrupt } from "../conditions/endings";
import { endingLines, endSpells, findRunning, isSecret } from "../conditions/running";
import { castingOf, castsInSecret } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { localize, refuse } from "../strings";

/** Ends one spell on a character or, with no `id`, their casting. */
export const end = defineDicelessAction({
  id: "openquest.end",
  passive: true,
  actor: asCharacter,
  choices: { id: referenceChoice() },
  facts: { lines: v.array(v.string()) },

  plan({ world, actor, choices: { id } }) {
    if (!id) {
      const casting = castingOf(actor) ?? refuse("notCasting");
      const lines = [localize("actions.end.givenUp")];
      return { facts: { lines }, secret: castsInSecret(world, actor, casting), ...interrupt(world, actor) };
    }
    const spell = findRunning(actor, id) ?? refuse("notCasting");
    const isChant = spell.terms.kind === "chant";
    return {
      facts: { lines: endingLines(world, [spell]) },
      secret: isSecret(world, spell),
      ...(isChant ? interrupt(world, actor, [id]) : { changes: endSpells(world, actor, [spell]) }),
    };
  },

  cardContent: ({ facts: { lines } }) => ({ title: localize("actions.end.name"), img: HOURGLASS_ICON, lines }),
});
