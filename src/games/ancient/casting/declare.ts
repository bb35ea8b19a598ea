import * as v from "valibot";
import {
  basis,
  carriedInUse,
  carriedRows,
  type Choosing,
  create,
  defineDicelessAction,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  itemsOf,
  oneOfChoice,
  only,
  ownItem,
  textChoice,
  thoseWhoKnow,
  wholeChoice,
} from "../../../engine";
import { asCharacter, aspectCap, type Character } from "../characters";
import { Pool, poolRows } from "../pools/pool";
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings, termsChoices } from "../pools/terms";
import { circleName, CIRCLES, targetNumber } from "../spells/rules";
import { vacancy } from "../spells/slots";
import { castsInSecret, discardSpells, spellsOf } from "../spells/spells";
import { againstChoice } from "../spells/wards";
import { localize, refuse, warnIf } from "../strings";
import { lossWarnings, shapingOffers, shapingPreview, USUAL_AIM } from "./shaping";

function firstSchool({ actor }: Choosing<Character>): string {
  return itemsOf(actor, "ancientSchool")[0]?.id ?? refuse("noSchool");
}

/** Text, "Steps to cast Spells/Workings", 1 to 3: the school, the Ability and the Means. It is free: the rolls come after. */
export const declare = defineDicelessAction({
  id: "ancient.declare",
  actor: asCharacter,
  choices: {
    item: itemChoice({ suggest: firstSchool }),
    name: textChoice({ max: 100 }),
    ...termsChoices,
    against: againstChoice,
    circle: oneOfChoice(CIRCLES, { labels: "circles", style: "buttons" }),
    aim: wholeChoice({ min: 1, default: USUAL_AIM, half: false }),
  },
  wide: true,
  facts: { ...ITEM_FACTS, school: v.string(), pool: Pool },
  revise: ({ choices }, changed) => (changed === "circle" ? { aim: targetNumber(choices.circle) + USUAL_AIM } : {}),
  plan({ world, actor, audience, choices: { item, name, ...terms } }) {
    const school = ownItem(actor, "ancientSchool", item);
    const { resist, link, daily, grip } = school.system;
    const shown = audience.whisper.length > 0 && !castsInSecret(actor) ? "private" : "unknown";
    const system = { ...terms, school: school.id, schoolName: school.name, resist, link, daily, grip, shown };
    const source = { name: name || school.name, type: "ancientSpell", img: school.img, system };
    const made = create("Item", actor, world.newId(), source);
    const abandoned = spellsOf(world, actor, "shaping");
    const pool = sorceryPool(world, actor, terms);
    return {
      facts: { ...itemFacts({ ...source, uuid: made.doc }), school: school.name, pool },
      scores: sorceryScores(actor, terms.ability),
      secret: castsInSecret(actor),
      builtOn: [vacancy(actor, "hand"), ...(terms.circle > 0 ? [basis(school, "system.circle")] : [])],
      warnings: [
        ...sorceryWarnings(actor),
        ...warnIf(terms.circle > school.system.circle, "notUpgraded"),
        ...lossWarnings(abandoned),
      ],
      preview: {
        ...shapingPreview(actor, pool, terms),
        rows: [...poolRows(pool), ...carriedRows("ancient", carriedInUse(school))],
        heading: { text: school.name, img: school.img },
        tags: [
          localize("actions.declare.price"),
          localize("actions.declare.cap", { cap: aspectCap(actor, terms.ability) }),
        ],
        notes: [localize(`scopes.${terms.circle}`)],
      },
      changes: [...discardSpells(actor, abandoned), made],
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
