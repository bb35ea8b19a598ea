import * as v from "valibot";
import { type Dice, formatDice, total } from "../../../dice";
import {
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  type Choosing,
  defineAction,
  inSight,
  isDead,
  oneOfChoice,
  type Parsed,
  PendingCondition,
  type Picker,
  type Ref,
  targeted,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character, MANA } from "../characters";
import { conditionsOfUse, dealingBasis, type Impact, impactContent, impactRequests } from "../harm/impact";
import { lethalChoice } from "../harm/wounds";
import { ABILITIES, type Ability } from "../saves/abilities";
import { abilityOptions } from "../saves/saving";
import { localize, localizeShared, refuse } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { MALEFICENCE } from "./rules";

const ICON = "systems/sorceries/icons/street/bolt-spell-cast.svg";

const facts = { descriptor: v.string(), bonus: v.optional(v.number(), 0), carried: CARRIED_FACT };
type Facts = Parsed<typeof facts>;

/** A character keeps what their Maleficence carries in their own flags. */
export const MALEFICENCE_CARRIER = { game: "street", triggers: ["failedSave", "targets", "user"], img: ICON } as const;

function reachName(area: boolean): string {
  return localize(area ? "actions.maleficence.area" : "actions.maleficence.single");
}

/** Text, "Maleficence": a full action that hurts one target or everyone nearby, each of whom may save for half. */
export const maleficence = defineAction({
  id: "street.maleficence",
  actor: asCharacter,
  choices: {
    area: oneOfChoice([false, true], {
      label: "actions.maleficence.reach",
      style: "buttons",
      options: () => [false, true].map((value) => ({ value, label: reachName(value) })),
    }),
    targets: targetsChoice(),
    ability: oneOfChoice(ABILITIES, {
      label: "savedWith",
      style: "buttons",
      options: () => abilityOptions(),
      suggest: ({ actor }: Choosing<Character>) => actor.system.maleficence.save,
    }),
    lethal: lethalChoice,
  },
  facts,
  verdicts: "number",
  suggest(choosing) {
    const given = choosing.choices;
    const aimed = v.is(v.array(v.string()), given.targets) ? given.targets : targeted(choosing);
    const area = given.area === true || aimed.length > 1;
    return { area, targets: area && aimed.length === 0 ? bystanders(choosing) : aimed };
  },
  revise(choosing, changed) {
    if (changed !== "area") return {};
    return { targets: choosing.choices.area ? bystanders(choosing) : targeted(choosing).slice(0, 1) };
  },
  form: ({ choices: { area } }) => [
    "area",
    { name: "targets", many: area, label: localizeShared(area ? "targets.many" : "targets.one") },
    "ability",
    "lethal",
  ],
  snapshot({ world, actor, choices }) {
    // It is not in `check`, so that a GM may rule that more were caught.
    if (!choices.area && choices.targets.length > 1) refuse("oneTarget");
    return {
      facts: {
        descriptor: actor.system.maleficence.descriptor,
        bonus: actor.system.modifiers.damage,
        carried: carriedInUse(actor),
      },
      scores: dealingBasis(actor),
      cost: { path: MANA, amount: MALEFICENCE.mana },
      ...takeTurn(world, actor, "full"),
    };
  },
  preview: ({ choices, facts }) => ({
    heading: { text: facts.descriptor || localize("actions.maleficence.name"), img: ICON },
    tags: [speedName("full")],
    spread: { label: localize("amounts.damage"), dice: diceOf(facts) },
    rows: carriedRows("street", facts.carried),
    notes: [localize(choices.area ? "actions.maleficence.areaNote" : "actions.maleficence.note")],
  }),
  dice: ({ facts }) => ({ dice: diceOf(facts) }),
  judge: ({ facts, faces }) => Math.max(0, total(faces, facts.bonus)),
  resolve({ actor, choices, facts, verdict }) {
    const { own, conditions } = conditionsOf(actor, facts);
    return { requests: [...own, ...impactRequests(blast(choices, verdict, conditions), choices.targets)] };
  },
  cardContent({ actor, choices, facts, verdict }) {
    const { descriptor } = facts;
    const name = localize("actions.maleficence.name");
    const tags = [reachName(choices.area), speedName("full")];
    return {
      ...impactContent(
        blast(choices, verdict, conditionsOf(actor, facts).conditions),
        formatDice(diceOf(facts)),
        choices.targets,
        { one: !choices.area },
      ),
      title: descriptor || name,
      img: ICON,
      tags: descriptor ? [name, ...tags] : tags,
      deed: "cast",
      summary: localize("actions.maleficence.deed", { name: actor.name }),
    };
  },
});

function diceOf({ bonus }: Facts): Dice {
  return { ...MALEFICENCE.dice, bonus };
}

function conditionsOf(actor: Ref, { carried }: Facts): ReturnType<typeof conditionsOfUse> {
  return conditionsOfUse(actor, localize("actions.maleficence.name"), carried);
}

function blast(
  { ability, lethal }: { ability: Ability; lethal: boolean },
  amount: number,
  conditions: PendingCondition[],
): Impact {
  return { effect: "damage", save: ability, amount, lethal, conditions };
}

/** Everyone here but the caster and the dead, friends included. */
function bystanders(choosing: Picker & { actor: Character }): string[] {
  const others = inSight(choosing).filter((each) => each.uuid !== choosing.actor.uuid && !isDead(each));
  return others.map(({ uuid }) => uuid);
}
