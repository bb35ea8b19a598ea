import * as v from "valibot";
import { type Dice, formatDice, parseDice, total } from "../../../dice";
import { defineAction, itemChoice, type ItemOf, ownItem, type Parsed, targetsChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { localize, refuse, warnIf } from "../strings";
import { SPEEDS } from "../turns/rules";
import { speedName, takeTurn } from "../turns/turns";
import { type Impact, impactContent, impactRequests } from "./impact";
import { weaponDice } from "./rules";
import { lethalChoice } from "./wounds";

const IMPROVISED_ICON = "systems/sorceries/icons/street/broken-bottle.svg";

const facts = { name: v.string(), img: v.string(), formula: v.string(), speed: v.picklist(SPEEDS) };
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
    const weapon = weaponFacts(item ? ownItem(actor, "streetWeapon", item) : undefined);
    const { spends, warnings } = takeTurn(world, actor, weapon.speed);
    return { facts: weapon, spends, warnings: [...warnings, ...warnIf(targets.length > 1, "manyTargets")] };
  },
  preview: ({ facts }) => ({
    heading: { text: facts.name, img: facts.img },
    tags: [speedName(facts.speed)],
    spread: { label: localize("amounts.damage"), dice: damageDice(facts) },
  }),
  dice: ({ facts }) => ({ dice: damageDice(facts) }),
  judge: ({ facts, faces }) => Math.max(0, total(faces, damageDice(facts).bonus)),
  resolve: ({ choices, verdict }) => ({ requests: impactRequests(blow(verdict, choices.lethal), choices.targets) }),
  cardContent: ({ choices, facts, verdict }) => ({
    ...impactContent(blow(verdict, choices.lethal), facts.formula, choices.targets, { one: true }),
    title: facts.name,
    img: facts.img,
    tags: [localize("actions.attack.name"), speedName(facts.speed)],
  }),
});

function weaponFacts(weapon?: ItemOf<"streetWeapon">): Weapon {
  return {
    name: weapon?.name ?? localize("actions.attack.improvised"),
    img: weapon?.img ?? IMPROVISED_ICON,
    formula: weapon?.system.dice || formatDice(weaponDice(weapon?.system.improvised ?? true)),
    // Our ruling: a ranged attack is a quick action, and a melee attack a full one.
    speed: weapon?.system.ranged ? "quick" : "full",
  };
}

function damageDice({ name, formula }: Weapon): Dice {
  return parseDice(formula) ?? refuse("badDice", { name, dice: formula });
}

function blow(amount: number, lethal: boolean): Impact {
  return { effect: "damage", save: "none", amount, lethal };
}
