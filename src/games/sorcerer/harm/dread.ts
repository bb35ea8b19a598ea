import { adjust, set, toggleChoice, withoutControl } from "../../../engine";
import { type Character, isNpc, isPresent } from "../characters";
import { scorePart } from "../pools/side";
import { testChoices } from "../rolling/choices";
import { demonOrDiceChoices } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";
import { localize } from "../strings";

/** Text, "Combat": first facing a demon takes a Will roll. Our ruling: its victories come off the next action. */
export const dread = defineRoll({
  kind: "dread",
  choices: {
    ...demonOrDiceChoices,
    ...testChoices,
    /** It is asked for only because they have never faced one. */
    first: withoutControl(toggleChoice()),
  },
  isTest: true,
  passive: true,
  isAnsweredAtOnce: true,
  spendsVictories: true,
  lapses({ actor, target, choices }) {
    if (choices.first && !isNewToDemons(actor)) return localize("lapses.hardened");
    return target && !isPresent(target) ? localize("lapses.demonGone") : undefined;
  },
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  opposedBy: ["power"],
  stakes({ actor, victories }) {
    const shaken = adjust(actor, "system.shaken", Math.max(0, -victories));
    return { changes: isNewToDemons(actor) ? [shaken, set(actor, "system.hardened", true)] : [shaken] };
  },
});

export function isNewToDemons(actor: Character): boolean {
  return isNpc(actor) && !actor.system.hardened;
}
