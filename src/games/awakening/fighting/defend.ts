import * as v from "valibot";
import { defineDicelessAction, isConcealed, publicName } from "../../../engine";
import { asCharacter, grappleWarnings, oneOther, othersChoice } from "../characters";
import { actionWords, localize } from "../strings";
import { canShield, startGuard } from "./guards";
import { takeTurn } from "./turns";

function defendLines({ ward, isInVain }: { ward: string; isInVain: boolean }): string[] {
  return [localize(isInVain ? "actions.defend.inVain" : "actions.defend.line", { ward })];
}

/** Text, "Fighting Abilities": the next attack on someone else meets this character instead. */
export const defend = defineDicelessAction({
  id: "awakening.defend",
  actor: asCharacter,
  choices: { targets: othersChoice({ label: "fields.ward", one: true }) },
  facts: { ward: v.string(), isInVain: v.optional(v.boolean(), false) },

  plan(defending) {
    const { world, actor, audience } = defending;
    const ward = oneOther(defending);
    const facts = { ward: publicName(world, ward), isInVain: !canShield(world, actor) };
    const { spends, warnings } = takeTurn(world, actor, ward);
    return {
      facts,
      spends,
      warnings: [...grappleWarnings(actor), ...warnings],
      secret: isConcealed(world, ward),
      preview: { notes: defendLines(facts) },
      changes: facts.isInVain ? [] : startGuard(world, ward, actor, audience.whisper.length > 0),
    };
  },

  cardContent: ({ facts }) => ({ ...actionWords("defend", { ward: facts.ward }), lines: defendLines(facts) }),
});
