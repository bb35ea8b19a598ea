import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice, targetsChoice, tickChoice } from "../../../core/actions/choices";
import { ownItem } from "../../../core/items";
import { formatDice, parseDice, total } from "../../../dice/formula";
import { asCharacter, othersField, othersTargeted, picked } from "../characters";
import { weaponDice } from "../rules/harm";
import { type Speed, SPEEDS } from "../rules/turn";
import { takeTurn } from "../turns";
import { deny, say } from "../words";
import { lethalField, tellAmount } from "./harming";
import { ask } from "./requests";

const IMPROVISED_ICON = "systems/sorceries/icons/street/broken-bottle.svg";

/** A blow always lands, so only its damage is rolled. With no `item`, the weapon is whatever comes to hand. */
export const attack = defineAction({
  id: "street.attack",
  choices: { item: idChoice, targets: targetsChoice, lethal: tickChoice },
  facts: { name: v.string(), img: v.string(), formula: v.string(), speed: v.picklist(SPEEDS) },
  verdicts: "number",
  subject: asCharacter,
  suggest: (actor) => ({ targets: othersTargeted(actor).slice(0, 1) }),
  form: (actor, { targets }) => [othersField(actor, targets, { many: false }), lethalField()],
  prepare(actor, { item, targets, lethal }, earlier) {
    const facts = earlier ?? factsOf(item ? ownItem(actor, "streetWeapon", item) : undefined);
    const { name, img, formula, speed } = facts;
    const dice = parseDice(formula) ?? deny("badDice", { name, dice: formula });
    const victims = picked(targets);
    const { tag, spends, warnings } = takeTurn(actor, speed);
    const spread = { label: say("amounts.damage"), dice };
    return {
      facts,
      spends,
      roll: { dice },
      forecast: { heading: { text: name, img }, tags: [tag], spread, warnings },
      judge: (faces) => Math.max(0, total(faces, dice.bonus)),
      resolve: (amount) => ({
        requests: victims.map((victim) => ask("damage", victim, { amount, lethal })),
      }),
    };
  },
  tell: ({ choices: { targets, lethal }, facts: { name, img, formula, speed }, verdict: amount }) => ({
    ...tellAmount({ effect: "damage", save: "none", amount, lethal }, formula, targets),
    title: name,
    img,
    tags: [say("actions.attack.name"), say(`speeds.${speed}`)],
  }),
});

function factsOf(weapon?: Item.OfType<"streetWeapon">): { name: string; img: string; formula: string; speed: Speed } {
  return {
    name: weapon?.name ?? say("actions.attack.improvised"),
    img: weapon?.img ?? IMPROVISED_ICON,
    formula: weapon?.system.dice || formatDice(weaponDice(weapon?.system.improvised ?? true)),
    speed: weapon?.system.ranged ? "quick" : "full",
  };
}
