import { adjust, set } from "../../../engine";
import { type Character, isNpc } from "../characters";
import { scorePart } from "../pools/side";
import { testChoices } from "../rolling/choices";
import { demonOrDiceChoices } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";

/** Text, "Combat": first facing a demon takes a Will roll. Our ruling: its victories are a next-action penalty. */
export const dread = defineRoll({
  kind: "dread",
  choices: { ...demonOrDiceChoices, ...testChoices },
  isTest: true,
  isAnsweredAtOnce: true,
  spendsVictories: true,
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  opposedBy: ["power"],
  stakes({ actor, victories }) {
    const shaken = adjust(actor, "system.next", Math.max(0, -victories));
    return { changes: isNewToDemons(actor) ? [shaken, set(actor, "system.hardened", true)] : [shaken] };
  },
});

export function isNewToDemons(actor: Character): boolean {
  return isNpc(actor) && !actor.system.hardened;
}
