import {
  carriedInUse,
  carriedRows,
  defineDicelessAction,
  only,
  ownItem,
  thoseWhoKnow,
  wholeChoice,
} from "../../../engine";
import { asCharacter, aspectCap } from "../characters";
import { poolRows } from "../pools/pool";
import { circleName, targetNumber } from "../spells/rules";
import { localize } from "../strings";
import { BEGINNING_FACTS, beginningChoices, beginSpell } from "./beginning";
import { shapingOffers } from "./offers";
import { shapingPreview } from "./shaping";

/** The successes beyond its Circle's that the odds are shown for, until the caster says otherwise. */
const USUAL_AIM = 3;

/** For macros: begins a spell with no roll, and leaves what it does until its release. */
export const declare = defineDicelessAction({
  id: "ancient.declare",
  actor: asCharacter,
  choices: { ...beginningChoices, aim: wholeChoice({ min: 1, default: USUAL_AIM, half: false }) },
  wide: true,
  facts: BEGINNING_FACTS,
  revise: ({ choices }, changed) => (changed === "circle" ? { aim: targetNumber(choices.circle) + USUAL_AIM } : {}),
  plan(situation) {
    const { actor, choices } = situation;
    const school = ownItem(actor, "ancientSchool", choices.item);
    const begun = beginSpell(situation, { aim: choices.aim });
    const { pool } = begun.facts;
    return {
      ...begun,
      preview: {
        ...shapingPreview(actor, pool, choices),
        rows: [...poolRows(pool), ...carriedRows("ancient", carriedInUse(school))],
        heading: { text: school.name, img: school.img },
        tags: [
          localize("actions.declare.price"),
          localize("actions.declare.cap", { cap: aspectCap(actor, choices.ability) }),
        ],
        notes: [localize(`scopes.${choices.circle}`)],
      },
    };
  },
  cardContent: ({ world, actor, choices, facts }) => ({
    title: facts.name,
    img: facts.img,
    tags: only(thoseWhoKnow(actor), [facts.school, circleName(choices.circle), localize(`names.${choices.ability}`)]),
    lines: [localize("actions.declare.begun")],
    rows: only(thoseWhoKnow(actor), poolRows(facts.pool)),
    offers: shapingOffers(world, actor, facts.uuid),
  }),
});
