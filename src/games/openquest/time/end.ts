import * as v from "valibot";
import { defineDicelessAction, referenceChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { endEverywhere, hasIdIn } from "../conditions/endings";
import { endingLines, endSpells, findRunning, isDeathSwoon, isSecret } from "../conditions/running";
import { castingOf, castsInSecret, concentrationOf } from "../conditions/slow-casting";
import { HOURGLASS_ICON } from "../durations";
import { localize, refuse } from "../strings";

/** Ends one spell on a character or, with no `id`, their casting. */
export const end = defineDicelessAction({
  id: "openquest.end",
  passive: true,
  actor: asCharacter,
  choices: { id: referenceChoice() },
  facts: { lines: v.array(v.string()) },

  check({ user, actor, choices }) {
    const spell = findRunning(actor, choices.id);
    if (spell && isDeathSwoon(spell) && !user.isGM) refuse("gmWakes");
  },

  plan({ world, actor, choices: { id } }) {
    if (!id) {
      const casting = castingOf(actor) ?? refuse("notCasting");
      const lines = [localize("actions.end.givenUp")];
      const secret = castsInSecret(world, actor, casting);
      const ending = endEverywhere(world, actor, hasIdIn(concentrationOf(actor)), { onSecretCard: secret });
      return { facts: { lines }, secret, ...ending };
    }
    const spell = findRunning(actor, id) ?? refuse("notCasting");
    const [isChant, secret] = [spell.terms.kind === "chant", isSecret(world, spell)];
    return {
      facts: { lines: endingLines(world, [spell]) },
      secret,
      ...(isChant
        ? endEverywhere(world, actor, hasIdIn([id]), { onSecretCard: secret })
        : { changes: endSpells(world, actor, [spell]) }),
    };
  },

  cardContent: ({ facts: { lines } }) => ({ title: localize("actions.end.name"), img: HOURGLASS_ICON, lines }),
});
