import * as v from "valibot";
import { defineDicelessAction, publicName } from "../../../engine";
import { asCharacter, conditionWarnings, oneOther, othersChoice } from "../characters";
import { actionWords } from "../strings";
import { startGuard } from "./guards";
import { takeTurn } from "./turns";

/** Text, "Fighting Abilities": the next attack on someone else meets this character instead. */
export const defend = defineDicelessAction({
  id: "awakening.defend",
  actor: asCharacter,
  choices: { targets: othersChoice({ label: "fields.ward", one: true }) },
  facts: { ward: v.string() },

  plan(defending) {
    const { world, actor } = defending;
    const ward = oneOther(defending);
    const facts = { ward: publicName(world, ward) };
    const { spends, warnings } = takeTurn(world, actor, ward);
    return {
      facts,
      spends,
      warnings: [...conditionWarnings(actor), ...warnings],
      preview: { notes: actionWords("defend", facts).lines },
      changes: startGuard(world, ward, actor),
    };
  },

  cardContent: ({ facts }) => actionWords("defend", facts),
});
