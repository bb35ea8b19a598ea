import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice, tickChoice } from "../../../core/actions/choices";
import { present, targeted } from "../../../core/actions/targets";
import { DEAD } from "../../../core/statuses";
import { formatDice, total } from "../../../dice/formula";
import { asCharacter, MANA, picked, whoField } from "../characters";
import { MALEFICENCE } from "../rules/harm";
import { takeTurn } from "../turns";
import { deny, say } from "../words";
import { lethalField, tellAmount } from "./harming";
import { ask } from "./requests";
import { abilityChoice, abilityField } from "./rolling";

const ICON = "systems/sorceries/icons/street/bolt-spell-cast.svg";

export const maleficence = defineAction({
  id: "street.maleficence",
  choices: {
    area: tickChoice,
    targets: targetsChoice,
    ability: v.optional(abilityChoice, "body"),
    lethal: tickChoice,
  },
  facts: { descriptor: v.string() },
  verdicts: "number",
  subject: asCharacter,
  suggest(actor, given) {
    const aimed = v.is(v.array(v.string()), given.targets) ? given.targets : targeted("street");
    const area = given.area === true || aimed.length > 1;
    const targets = area && aimed.length === 0 ? bystanders(actor.uuid) : aimed;
    return { targets, area, ability: actor.system.maleficence.save };
  },
  revise(actor, { area }, changed) {
    if (changed !== "area") return {};
    return { targets: area ? bystanders(actor.uuid) : targeted("street").slice(0, 1) };
  },
  form: (_actor, { area, targets }) => [
    {
      type: "choice",
      name: "area",
      label: say("actions.maleficence.reach"),
      options: [
        { value: false, label: say("actions.maleficence.single") },
        { value: true, label: say("actions.maleficence.area") },
      ],
    },
    whoField(targets, { many: area }),
    abilityField(say("savedWith")),
    lethalField(),
  ],
  prepare(actor, { area, targets, ability, lethal }, earlier) {
    if (!area && targets.length > 1 && !earlier) deny("oneTarget");
    const victims = picked(targets);
    const { descriptor } = earlier ?? actor.system.maleficence;
    const { tag, spends, warnings } = takeTurn(actor, "full");
    const { mana, dice } = MALEFICENCE;
    return {
      facts: { descriptor },
      cost: { path: MANA, amount: mana },
      spends,
      roll: { dice },
      forecast: {
        heading: { text: descriptor || say("actions.maleficence.name"), img: ICON },
        tags: [tag],
        spread: { label: say("amounts.damage"), dice },
        notes: [say(area ? "actions.maleficence.areaNote" : "actions.maleficence.note")],
        warnings,
      },
      judge: (faces) => total(faces),
      resolve: (amount) => ({
        requests: victims.map((victim) => ask("resist", victim, { ability, amount, lethal })),
      }),
    };
  },
  tell: ({ choices: { area, targets, ability, lethal }, facts: { descriptor }, verdict: amount }) => ({
    ...tellAmount({ effect: "damage", save: ability, amount, lethal }, formatDice(MALEFICENCE.dice), targets),
    title: descriptor || say("actions.maleficence.name"),
    img: ICON,
    tags: [
      ...(descriptor ? [say("actions.maleficence.name")] : []),
      say(area ? "actions.maleficence.area" : "actions.maleficence.single"),
      say("speeds.full"),
    ],
  }),
});

/** Everyone here but the caster and the dead, friends included. */
function bystanders(caster: string): string[] {
  return present("street")
    .filter(({ uuid, statuses }) => uuid !== caster && !statuses.has(DEAD))
    .map(({ uuid }) => uuid);
}
