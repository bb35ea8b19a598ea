import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice, textChoice, wholeChoice } from "../../../core/actions/choices";
import { itemsOf, ownItem } from "../../../core/items";
import { create, remove } from "../../../core/ledger/change";
import { asCharacter, ratingOf, spellsOf } from "../characters";
import { Pool, sumRows } from "../pools";
import { CIRCLES, targetNumber } from "../rules/spells";
import { castsUnseen, named, namedFacts, shapingForecast } from "../spells";
import { sorceryPool, sorceryWarnings, termsChoices, termsForm, usualTerms } from "../terms";
import { againstFields, targetedWarder } from "../wards";
import { choiceField, deny, optionsOf, say, textField, warningsFor, wholeField } from "../words";
import { shapingOffers } from "./shape";

const USUAL_AIM = 3;

/** Names a spell's school, Ability, Means and Circle. It is free: the rolls come after. */
export const declare = defineAction({
  id: "ancient.declare",
  choices: {
    item: idChoice,
    name: v.optional(textChoice(100), ""),
    ...termsChoices,
    against: idChoice,
    circle: v.optional(wholeChoice(0, 3), 0),
    aim: v.optional(wholeChoice(1), USUAL_AIM),
  },
  facts: { ...namedFacts, school: v.string(), pool: Pool },
  wide: true,
  subject: asCharacter,
  suggest: (actor) => ({
    ...usualTerms(actor),
    against: targetedWarder(actor),
    item: itemsOf(actor, "ancientSchool")[0]?.id ?? deny("noSchool"),
  }),
  form: (actor) => [
    textField("name"),
    ...termsForm(actor),
    ...againstFields(actor),
    choiceField("circle", optionsOf("circles", CIRCLES)),
    wholeField("aim", { min: 1, half: false }),
  ],
  revise: (_actor, { circle }, changed) => (changed === "circle" ? { aim: targetNumber(circle) + USUAL_AIM } : {}),
  prepare(actor, { item, name, ...choices }) {
    const school = ownItem(actor, "ancientSchool", item);
    const { resist, link, daily, grip, circle } = school.system;
    const pool = sorceryPool(actor, choices);
    const lost = spellsOf(actor, "shaping");
    const system = { ...choices, school: school.id, resist, link, daily, grip };
    const source = { name: name || school.name, type: "ancientSpell", img: school.img, system };
    const made = create("Item", actor, source);
    const cap = ratingOf(actor, choices.ability) + 1;
    return {
      facts: { ...named({ ...source, uuid: made.doc }), school: school.name, pool },
      secret: castsUnseen(actor),
      forecast: {
        ...shapingForecast(actor, pool, choices),
        heading: { text: school.name, img: school.img },
        tags: [say("actions.declare.price"), say("actions.declare.cap", { cap })],
        notes: [say(`scopes.${choices.circle}`)],
        warnings: [
          ...sorceryWarnings(actor),
          ...warningsFor(
            { notUpgraded: choices.circle > circle, losesSpell: lost.length },
            { name: lost[0]?.name ?? "" },
          ),
        ],
      },
      judge: () => "declared",
      resolve: () => ({ changes: [...lost.map(remove), made] }),
    };
  },
  tell: ({ actor, choices, facts, insider }) => ({
    title: facts.name,
    img: facts.img,
    tags: insider ? [facts.school, say(`circles.${choices.circle}`), say(`names.${choices.ability}`)] : [],
    lines: [say("actions.declare.begun")],
    rows: insider ? sumRows(facts.pool) : [],
    offers: shapingOffers(actor, facts.uuid),
  }),
});
