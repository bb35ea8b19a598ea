import { adjust, canAct, create, findOwnItem, itemsOf, referenceChoice, set, textChoice } from "../../../engine";
import { type Character, isDemon, nameOf } from "../characters";
import { requestHumanityCheck } from "../humanity/rules";
import { scorePart } from "../pools/side";
import { actionChoices, tokenOptions } from "../rolling/choices";
import { opponentOrDiceChoices } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";
import { localize, refuse, warnIf } from "../strings";

/**
 * Text, "Sorcery" in Sorcerer & Sword: a dying person's Humanity can be caught in a Token. Our ruling: the Token gains
 * the victories of Lore against that Humanity, and a Humanity check follows either way.
 */
export const trap = defineRoll({
  kind: "trap",
  supplement: "sword",
  choices: {
    ...opponentOrDiceChoices,
    ...actionChoices,
    into: referenceChoice({ options: tokenOptions }),
    vessel: textChoice({ when: ({ choices }) => !choices.into }),
  },
  isAnsweredAtOnce: true,
  spendsVictories: true,
  check({ world, target }) {
    if (target?.system.trapped) refuse("trapped", { name: nameOf(world, target) });
  },
  warnings: ({ world, target }) => warnIf(target && canAct(world, target), "notDying"),
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "lore")] }),
  opposedBy: ["humanity"],
  stakes({ world, actor, target, choices, victories, opposingDice }) {
    const requests = requestHumanityCheck(actor, target ?? opposingDice);
    if (victories < 0) return { requests };
    // An overrule can land after someone else has caught it.
    if (isDemon(target) || target?.system.trapped) return { requests, line: "empty" };
    const caught = target ? [set(target, "system.trapped", true)] : [];
    const token = findOwnItem(actor, "sorcererToken", choices.into);
    if (token) return { changes: [...caught, adjust(token, "system.dice", victories)], requests, deed: "cast" };
    const usual = target ? localize("tokens.of", { name: nameOf(world, target) }) : localize("tokens.stranger");
    const source = {
      name: unusedName(actor, choices.vessel || usual),
      type: "sorcererToken",
      system: { dice: victories },
    };
    return { changes: [...caught, create("Item", actor, world.newId(), source)], requests, deed: "cast" };
  },
});

function unusedName(holder: Character, name: string): string {
  const taken = new Set(itemsOf(holder, "sorcererToken").map((token) => token.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = localize("tokens.numbered", { name, number });
  return unused;
}
