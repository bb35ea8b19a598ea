import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { candidates, findTargets, targeted, targetsField } from "../../../core/actions/targets";
import { ownItem } from "../../../core/items";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { formatDice, parseDice, total } from "../../../dice/formula";
import { asCharacter } from "../characters";
import { weaponDice } from "../rules/harm";
import { type Speed, SPEEDS } from "../rules/turn";
import { takeAction } from "../turns";
import { lethalChoice, lethalField, tellAmount } from "./harming";

const IMPROVISED_ICON = "systems/sorceries/icons/street/broken-bottle.svg";

/** A blow always lands, so only its damage is rolled. With no `item`, the weapon is whatever comes to hand. */
export const attack = defineAction({
  id: "street.attack",
  choices: { item: v.optional(v.string(), ""), targets: targetsChoice, lethal: lethalChoice },
  facts: { name: v.string(), img: v.string(), formula: v.string(), speed: v.picklist(SPEEDS) },
  verdicts: "number",
  subject: asCharacter,
  suggest: () => ({ targets: targeted("street").slice(0, 1) }),
  form: (actor, { targets }) => [
    targetsField(
      candidates("street", targets).filter(({ uuid }) => uuid !== actor.uuid),
      { many: false },
    ),
    lethalField(),
  ],
  prepare(actor, { item, targets, lethal }, earlier) {
    const facts = earlier ?? factsOf(item ? ownItem(actor, "streetWeapon", item) : undefined);
    const { name, img, formula, speed } = facts;
    const dice = parseDice(formula) ?? refuse("street.refusals.badDice", { name, dice: formula });
    const victims = findTargets(targets).map(asCharacter);
    const { tag, spends, warnings } = takeAction(actor, speed);
    const spread = { label: t("street.amounts.damage"), dice };
    return {
      facts,
      spends,
      roll: { dice },
      forecast: { heading: { text: name, img }, tags: [tag], spread, warnings },
      judge: (faces) => Math.max(0, total(faces, dice.bonus)),
      resolve: (amount) => ({
        requests: victims.map((victim) => ({ action: "street.damage", actor: victim, choices: { amount, lethal } })),
      }),
    };
  },
  tell: ({ choices: { targets, lethal }, facts: { name, img, formula, speed }, verdict: amount }) => ({
    ...tellAmount({ effect: "damage", save: "none", amount, lethal }, formula, targets),
    title: name,
    img,
    tags: [t("street.actions.attack.name"), t(`street.speeds.${speed}`)],
  }),
});

function factsOf(weapon?: Item.OfType<"streetWeapon">): { name: string; img: string; formula: string; speed: Speed } {
  return {
    name: weapon?.name ?? t("street.actions.attack.improvised"),
    img: weapon?.img ?? IMPROVISED_ICON,
    formula: weapon?.system.dice || formatDice(weaponDice(weapon?.system.improvised ?? true)),
    speed: weapon?.system.ranged ? "quick" : "full",
  };
}
