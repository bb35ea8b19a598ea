import * as v from "valibot";
import { type Dice, formatDice, parseDice, total } from "../../../dice";
import {
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  defineAction,
  itemChoice,
  type ItemOf,
  ownItem,
  type Parsed,
  PendingCondition,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { localize, refuse, warnIf } from "../strings";
import { SPEEDS } from "../turns/rules";
import { speedName, takeTurn } from "../turns/turns";
import { conditionsOfUse, dealingBasis, dealtBy, type Impact, impactContent, impactRequests } from "./impact";
import { weaponDice } from "./rules";
import { lethalChoice } from "./wounds";

const IMPROVISED_ICON = "systems/sorceries/icons/street/broken-bottle.svg";

const facts = {
  name: v.string(),
  img: v.string(),
  formula: v.string(),
  speed: v.picklist(SPEEDS),
  carried: CARRIED_FACT,
};
type Weapon = Parsed<typeof facts>;

/**
 * Text, "Hit Protection & Damage" has no roll to hit, so only damage is rolled.
 * With no `item`, the weapon is whatever comes to hand.
 */
export const attack = defineAction({
  id: "street.attack",
  actor: asCharacter,
  choices: {
    item: itemChoice(),
    targets: targetsChoice({ others: true, one: true, fromTokens: true }),
    lethal: lethalChoice,
  },
  facts,
  verdicts: "number",
  snapshot({ world, actor, choices: { item, targets } }) {
    const weapon = weaponFacts(actor, item ? ownItem(actor, "streetWeapon", item) : undefined);
    const { spends, warnings } = takeTurn(world, actor, weapon.speed);
    return {
      facts: weapon,
      spends,
      scores: dealingBasis(actor),
      warnings: [...warnings, ...warnIf(targets.length > 1, "manyTargets")],
    };
  },
  preview: ({ facts }) => ({
    heading: { text: facts.name, img: facts.img },
    tags: [speedName(facts.speed)],
    spread: { label: localize("amounts.damage"), dice: damageDice(facts) },
    rows: carriedRows("street", facts.carried),
  }),
  dice: ({ facts }) => ({ dice: damageDice(facts) }),
  judge: ({ facts, faces }) => Math.max(0, total(faces, damageDice(facts).bonus)),
  resolve({ actor, choices, facts, verdict }) {
    const { own, conditions } = conditionsOfUse(actor, facts.name, facts.carried);
    return { requests: [...own, ...impactRequests(blow(verdict, choices.lethal, conditions), choices.targets)] };
  },
  cardContent: ({ actor, choices, facts, verdict }) => ({
    ...impactContent(
      blow(verdict, choices.lethal, conditionsOfUse(actor, facts.name, facts.carried).conditions),
      facts.formula,
      choices.targets,
      { one: true },
    ),
    title: facts.name,
    img: facts.img,
    tags: [localize("actions.attack.tag"), speedName(facts.speed)],
  }),
});

function weaponFacts(actor: Character, weapon?: ItemOf<"streetWeapon">): Weapon {
  const name = weapon?.name ?? localize("actions.attack.improvised");
  const formula = weapon?.system.dice || formatDice(weaponDice(weapon?.system.improvised ?? true));
  return {
    name,
    carried: carriedInUse(weapon),
    img: weapon?.img ?? IMPROVISED_ICON,
    formula: formatDice(dealtBy(actor, damageDice({ name, formula }))),
    // Our ruling: a ranged attack is a quick action, and a melee attack a full one.
    speed: weapon?.system.ranged ? "quick" : "full",
  };
}

function damageDice({ name, formula }: Pick<Weapon, "name" | "formula">): Dice {
  return parseDice(formula) ?? refuse("badDice", { name, dice: formula });
}

function blow(amount: number, lethal: boolean, conditions: PendingCondition[]): Impact {
  return { effect: "damage", save: "none", amount, lethal, conditions };
}
