import * as v from "valibot";
import { formatDice, total } from "../../../dice";
import {
  type Choosing,
  defineAction,
  inSight,
  isDead,
  oneOfChoice,
  type Picker,
  targeted,
  targetsChoice,
} from "../../../engine";
import { asCharacter, type Character, MANA } from "../characters";
import { type Impact, impactContent, impactRequests } from "../harm/impact";
import { lethalChoice } from "../harm/wounds";
import { ABILITIES, type Ability } from "../saves/abilities";
import { abilityOptions } from "../saves/saving";
import { localize, localizeShared, refuse } from "../strings";
import { speedName, takeTurn } from "../turns/turns";
import { MALEFICENCE } from "./rules";

const ICON = "systems/sorceries/icons/street/bolt-spell-cast.svg";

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
  facts: { descriptor: v.string() },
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
      facts: { descriptor: actor.system.maleficence.descriptor },
      cost: { path: MANA, amount: MALEFICENCE.mana },
      ...takeTurn(world, actor, "full"),
    };
  },
  preview: ({ choices, facts }) => ({
    heading: { text: facts.descriptor || localize("actions.maleficence.name"), img: ICON },
    tags: [speedName("full")],
    spread: { label: localize("amounts.damage"), dice: MALEFICENCE.dice },
    notes: [localize(choices.area ? "actions.maleficence.areaNote" : "actions.maleficence.note")],
  }),
  dice: () => ({ dice: MALEFICENCE.dice }),
  judge: ({ faces }) => total(faces),
  resolve: ({ choices, verdict }) => ({ requests: impactRequests(blast(choices, verdict), choices.targets) }),
  cardContent({ choices, facts: { descriptor }, verdict }) {
    const name = localize("actions.maleficence.name");
    const tags = [reachName(choices.area), speedName("full")];
    return {
      ...impactContent(blast(choices, verdict), formatDice(MALEFICENCE.dice), choices.targets, { one: !choices.area }),
      title: descriptor || name,
      img: ICON,
      tags: descriptor ? [name, ...tags] : tags,
    };
  },
});

function blast({ ability, lethal }: { ability: Ability; lethal: boolean }, amount: number): Impact {
  return { effect: "damage", save: ability, amount, lethal };
}

/** Everyone here but the caster and the dead, friends included. */
function bystanders(choosing: Picker & { actor: Character }): string[] {
  const others = inSight(choosing).filter((each) => each.uuid !== choosing.actor.uuid && !isDead(each));
  return others.map(({ uuid }) => uuid);
}
