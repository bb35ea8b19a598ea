import { activeCombatant, defineDicelessAction, type FieldOption, oneOfChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { localize, refuse } from "../strings";
import { SPEEDS } from "./rules";
import { speedName, takeTurn } from "./turns";

const speedOptions = (): FieldOption[] =>
  SPEEDS.map((value) => ({ value, label: speedName(value), hint: localize(`actions.spend.${value}`) }));

/** Uses part of a turn on something that needs no roll, like running or climbing. */
export const spend = defineDicelessAction({
  id: "street.spend",
  actor: asCharacter,
  choices: { speed: oneOfChoice(SPEEDS, { label: "actions.spend.speed", style: "buttons", options: speedOptions }) },
  plan({ world, actor, choices }) {
    if (!activeCombatant(world, actor)) refuse("notFighting", { name: actor.name });
    return takeTurn(world, actor, choices.speed);
  },
  cardContent: ({ choices }) => ({ title: speedName(choices.speed) }),
});
