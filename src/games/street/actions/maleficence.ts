import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { candidates, findTargets, present, targeted, targetsField } from "../../../core/actions/targets";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { formatDice, total } from "../../../dice/formula";
import { asCharacter, DEAD, MANA } from "../characters";
import { MALEFICENCE } from "../rules/harm";
import { takeAction } from "../turns";
import { lethalChoice, lethalField, tellAmount } from "./harming";
import { abilityChoice, abilityField } from "./saving";

const ICON = "systems/sorceries/icons/street/bolt-spell-cast.svg";

export const maleficence = defineAction({
  id: "street.maleficence",
  choices: {
    area: v.optional(v.boolean(), false),
    targets: targetsChoice,
    ability: v.optional(abilityChoice, "body"),
    lethal: lethalChoice,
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
      label: t("street.actions.maleficence.reach"),
      options: [
        { value: false, label: t("street.actions.maleficence.single") },
        { value: true, label: t("street.actions.maleficence.area") },
      ],
    },
    targetsField(candidates("street", targets), { many: area }),
    abilityField(t("street.savedWith")),
    lethalField(),
  ],
  prepare(actor, { area, targets, ability, lethal }, earlier) {
    if (!area && targets.length > 1 && !earlier) refuse("street.refusals.oneTarget");
    const victims = findTargets(targets).map(asCharacter);
    const { descriptor } = earlier ?? actor.system.maleficence;
    const { tag, spends, warnings } = takeAction(actor, "full");
    const { mana, dice } = MALEFICENCE;
    return {
      facts: { descriptor },
      cost: { path: MANA, amount: mana },
      spends,
      roll: { dice },
      forecast: {
        heading: { text: descriptor || t("street.actions.maleficence.name"), img: ICON },
        tags: [tag],
        spread: { label: t("street.amounts.damage"), dice },
        notes: [t(area ? "street.actions.maleficence.areaNote" : "street.actions.maleficence.note")],
        warnings,
      },
      judge: (faces) => total(faces),
      resolve: (amount) => ({
        requests: victims.map((victim) => ({
          action: "street.resist",
          actor: victim,
          choices: { ability, amount, lethal },
        })),
      }),
    };
  },
  tell: ({ choices: { area, targets, ability, lethal }, facts: { descriptor }, verdict: amount }) => ({
    ...tellAmount({ effect: "damage", save: ability, amount, lethal }, formatDice(MALEFICENCE.dice), targets),
    title: descriptor || t("street.actions.maleficence.name"),
    img: ICON,
    tags: [
      ...(descriptor ? [t("street.actions.maleficence.name")] : []),
      t(area ? "street.actions.maleficence.area" : "street.actions.maleficence.single"),
      t("street.speeds.full"),
    ],
  }),
});

/** Everyone here but the caster and the dead, friends included. */
function bystanders(caster: string): string[] {
  return present("street")
    .filter(({ uuid, statuses }) => uuid !== caster && !statuses.has(DEAD))
    .map(({ uuid }) => uuid);
}
