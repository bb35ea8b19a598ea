import * as v from "valibot";
import { formatDice, total } from "../../../dice";
import {
  type Attempt,
  basis,
  type Chosen,
  dataChoice,
  defineAction,
  defineConsequence,
  type Offer,
  type Parsed,
  type Ref,
  refTo,
  signed,
  targetsChoice,
  withoutControl,
} from "../../../engine";
import { damageModifier, type DamageModifier, formatModifier } from "../characteristics";
import { asCharacter, type Character } from "../characters";
import { localize } from "../strings";
import { Blow, weaponDice } from "./blows";
import { meetBlow } from "./warding";

const choices = { damage: dataChoice(v.string()), blow: dataChoice(Blow), targets: withoutControl(targetsChoice()) };
const facts = { modifier: v.object({ count: v.number(), sides: v.number() }), added: v.optional(v.number(), 0) };
type Strike = Attempt<Chosen<typeof choices>, Parsed<typeof facts>>;

const swingAt = defineConsequence((world, victim: Character, attacker: Ref, blow: Blow, amount: number) => ({
  requests: meetBlow(world, victim, attacker, blow, amount),
}));

/** The damage of an attack that has hit. */
export const strike = defineAction({
  id: "openquest.strike",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices,
  facts,
  verdicts: "number",

  snapshot: ({ actor, choices: { blow } }) => ({
    facts: { modifier: damageModifier(actor.system.characteristics), added: actor.system.modifiers.damage },
    scores: [
      basis(actor, "system.modifiers.damage"),
      ...(blow.style === "close"
        ? [basis(actor, "system.characteristics.str"), basis(actor, "system.characteristics.siz")]
        : []),
    ],
  }),

  dice(attempt) {
    const { groups, bonus } = weaponDice(attempt.choices.damage);
    const modifier = modifierFor(attempt);
    const modifierDice = modifier ? [{ count: Math.abs(modifier.count), sides: modifier.sides }] : [];
    return { dice: { groups: [...groups, ...modifierDice], bonus } };
  },

  judge({ choices, facts, faces }) {
    const { groups, bonus } = weaponDice(choices.damage);
    // Our ruling: on a critical, the weapon deals its highest damage.
    const highest = groups.reduce((sum, { count, sides }) => sum + count * sides, bonus);
    const fromWeapon = choices.blow.critical ? highest : total(faces.slice(0, groups.length), bonus);
    const fromModifier = Math.sign(facts.modifier.count) * total(faces.slice(groups.length));
    return Math.max(0, fromWeapon + fromModifier + facts.added);
  },

  resolve({ actor, choices: { blow, targets }, verdict: amount }) {
    return { changes: targets.map((uuid) => swingAt(refTo<Character>(uuid), actor, blow, amount)) };
  },

  cardContent(step) {
    const { world, actor, verdict: amount } = step;
    const { blow, targets } = step.choices;
    const formula = formulaOf(step);
    const offer: Offer = {
      label: localize("applyTo"),
      action: "openquest.defend",
      choices: { blow, amount },
      limit: 1,
      route: (victim) => meetBlow(world, asCharacter(victim), actor, blow, amount)[0],
    };
    return {
      title: localize("fields.damage"),
      result: { text: localize("damage", { amount }), tone: "plain" },
      reckoning: blow.critical ? localize("actions.strike.critical", { formula }) : formula,
      ...(targets.length === 0 && { offers: [offer], harm: amount }),
    };
  },
});

/** Our ruling: missiles get no damage modifier. */
function modifierFor({ choices, facts: { modifier } }: Strike): DamageModifier | undefined {
  return choices.blow.style === "close" && modifier.count !== 0 ? modifier : undefined;
}

function formulaOf(attempt: Strike): string {
  const [weapon, modifier] = [formatDice(weaponDice(attempt.choices.damage)), modifierFor(attempt)];
  const { added } = attempt.facts;
  return [weapon, modifier && formatModifier(modifier), added && signed(added)].filter(Boolean).join(" ");
}
