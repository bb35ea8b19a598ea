import type { ConditionRules } from "../../../engine";
import { localize } from "../strings";
import { ABILITIES } from "./abilities";
import { abilityName, saveTitle } from "./saving";

/** Our ruling: the text doesn't say how long a round is. */
const ROUND_SECONDS = 6;

export const conditionRules: ConditionRules = {
  scores: () => ABILITIES.map((id) => ({ path: `system.abilities.${id}`, label: abilityName(id) })),
  saves: () => ABILITIES.map((id) => ({ id, label: saveTitle(id), action: "street.save", choices: { ability: id } })),
  presets: () => [],
  roundSeconds: ROUND_SECONDS,
  boost: () => localize("conditions.boost"),
};
