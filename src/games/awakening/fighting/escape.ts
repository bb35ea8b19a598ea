import { type Choosing, defineAction, defineConsequence, refTo } from "../../../engine";
import { type Character, conditionWarnings, HELPLESS, oneOther } from "../characters";
import { approachChoices } from "../rolling/choices";
import { opponentChoice, opposedFactsOf, opposedRoll } from "../rolling/opposed";
import type { StakeRules } from "../rolling/stakes";
import { endGrapple, grappledWith } from "./grapples";
import { takeTurn } from "./turns";

function holderOf({ actor }: Choosing<Character>): string[] {
  const holder = grappledWith(actor);
  return holder ? [holder] : [];
}

/** Text, "Fighting Abilities": breaking out of a Grapple takes an opposed roll, and one's action. */
export const escape = defineAction({
  ...opposedRoll("escape"),
  choices: { ...approachChoices("nerve"), targets: { ...opponentChoice, suggest: holderOf } },

  snapshot(escaping) {
    const { world, actor, choices } = escaping;
    const { spends, warnings } = takeTurn(world, actor, oneOther(escaping));
    return {
      facts: opposedFactsOf(actor, choices),
      spends,
      warnings: [...conditionWarnings(actor, HELPLESS), ...warnings],
    };
  },
});

const breakFree = defineConsequence((world, actor: Character) => ({ changes: endGrapple(world, actor) }));

export const escapeStakes: StakeRules = { won: ({ actor }) => ({ changes: [breakFree(refTo<Character>(actor))] }) };
