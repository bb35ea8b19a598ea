import * as v from "valibot";
import {
  actorsChoice,
  ActorUuids,
  automaticRequest,
  carriedInUse,
  carriedRows,
  type Choosing,
  type Chosen,
  type Data,
  defineDicelessAction,
  isNamedBy,
  itemsOf,
  only,
  ownItem,
  type Preview,
  targeted,
  thoseWhoKnow,
  toggleChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, pickedCharacters, type School, willpowerLeft } from "../characters";
import { type Pool, poolRows } from "../pools/pool";
import { payChoice, reagentsChoice, setsInStock, useReagents } from "../reagents/payment";
import { ABILITIES } from "../scores";
import { aspectChoices } from "../spells/aspect-choices";
import { AspectRow, boughtRows, hasEffect } from "../spells/aspects";
import { circleName } from "../spells/rules";
import { durationOf } from "../spells/time";
import { warderAmong } from "../spells/wards";
import { localize, refuse, warnIf } from "../strings";
import { takeTurn } from "../turns/turns";
import { BEGINNING_FACTS, beginningChoices, beginSpell, firstSchool } from "./beginning";
import { corpseWarnings, scopeWarnings } from "./effects";
import { priceOf, simplestSpread, spreadToCover, withinCap } from "./intent";
import { linkChoice, particularChoices, particularFields } from "./particulars";
import { shapingPreview } from "./shaping";
import { aspectFields, type Menu, menuOf, namesAnAspect, nothingSpent, rowsAllowed, rowsWanted } from "./spending";

const choices = {
  ...aspectChoices,
  ...particularChoices,
  ...beginningChoices,
  link: linkChoice,
  // Nobody is affected until the release, whose targets are the ones that a GM overrules.
  targets: actorsChoice({ fromTokens: true, label: "fields.aimedAt" }),
  pay: payChoice,
  reagents: reagentsChoice,
  more: toggleChoice({ half: false }),
};
type Casting = Chosen<typeof choices>;

/** The dialog stays open when the school goes, so this must not refuse. */
function schoolChosen({ actor, choices: { item } }: Choosing<Character>): School | undefined {
  return itemsOf(actor, "ancientSchool").find((school) => typeof item === "string" && isNamedBy(school, item));
}

function menuChosen(choosing: Choosing<Character>): Menu {
  const ability = v.parse(v.fallback(v.picklist(ABILITIES), "occult"), choosing.choices.ability);
  const school = schoolChosen(choosing);
  return school ? menuOf(choosing.actor, school, ability) : { table: [], cap: 0, rating: 0 };
}

/** The caster says what the spell is to do. That sets the successes it needs, and its first roll follows at once. */
export const cast = defineDicelessAction({
  id: "ancient.cast",
  actor: asCharacter,
  choices,
  wide: true,
  facts: { ...BEGINNING_FACTS, rows: v.array(AspectRow) },
  suggest(choosing) {
    const { world, actor, choices: given } = choosing;
    const item = typeof given.item === "string" && given.item ? given.item : firstSchool(choosing);
    const menu = menuChosen({ ...choosing, choices: { ...given, item } });
    const targets = v.parse(v.fallback(ActorUuids, []), given.targets ?? targeted(choosing));
    const usual = namesAnAspect(given) ? {} : { ...simplestSpread(menu), ...spreadToCover(world, menu, targets) };
    const pay: Casting["pay"] = willpowerLeft(actor) < 1 && setsInStock(actor) > 0 ? "reagents" : "willpower";
    return { ...nothingSpent(menu), ...usual, against: warderAmong(world, actor, targets), pay };
  },
  revise(choosing, changed) {
    const { world, actor, choices: now } = choosing;
    if (changed === "ability") return withinCap(menuChosen(choosing), now);
    if (changed !== "targets") return {};
    const against = warderAmong(world, actor, now.targets);
    return { ...spreadToCover(world, menuChosen(choosing), now.targets, now), against };
  },
  form(choosing) {
    const [school, menu] = [schoolChosen(choosing), menuChosen(choosing)];
    const { more, pay, circle } = choosing.choices;
    const rows = rowsWanted(menu, choosing.choices);
    return [
      ...aspectFields(menu, choosing.choices),
      "targets",
      school?.system.link === true && "link",
      ...particularFields(hasEffect(rows, "potion") ? [] : rows),
      "means",
      "against",
      (circle > 0 || (school?.system.circle ?? 0) > 0) && "circle",
      "more",
      ...(more ? (["ability", "name", "modifier", "bonus"] as const) : []),
      more && circle === 0 && school?.system.circle === 0 && "circle",
      (more || pay === "reagents") && "pay",
      pay === "reagents" && "reagents",
    ];
  },
  plan(situation) {
    const { world, actor, choices: asked } = situation;
    const { targets, link, luck, creature, called, usurped, cured, circle, pay, reagents } = asked;
    const school = ownItem(actor, "ancientSchool", asked.item);
    const rows = rowsAllowed(menuOf(actor, school, asked.ability), asked);
    const { minutes, committed } = durationOf(school, rows);
    if (hasEffect(rows, "potion") && minutes + committed === 0) refuse("noShelfLife");

    const intent: Data = { rows, targets, link, luck, creature, called, usurped, cured };
    const begun = beginSpell(situation, { intent, aim: priceOf(rows, circle) });
    return {
      ...begun,
      facts: { ...begun.facts, rows },
      preview: previewOf(world, actor, school, asked, rows, begun.facts.pool),
      requests: [automaticRequest("ancient.shape", actor, { item: begun.facts.uuid, pay, reagents, isOpening: true })],
    };
  },
  cardContent: ({ actor, choices: { circle, ability }, facts }) => ({
    title: facts.name,
    img: facts.img,
    tags: only(thoseWhoKnow(actor), [
      facts.school === facts.name ? undefined : facts.school,
      circle > 0 ? circleName(circle) : undefined,
      localize(`names.${ability}`),
    ]),
    rows: only(thoseWhoKnow(actor), boughtRows(facts.rows.filter(({ level }) => level > 0))),
  }),
});

/** What the first roll costs. Refuses a caster who can't pay, so that no spell is begun without it. */
function firstPrice(actor: Character, { pay, reagents }: Casting): string {
  if (pay === "reagents") return useReagents(actor, reagents, { circle: 0 }).reagentsUsed;
  return willpowerLeft(actor) < 1 ? refuse("noWillpower") : localize("actions.cast.price");
}

function previewOf(
  world: World,
  actor: Character,
  school: School,
  asked: Casting,
  rows: AspectRow[],
  pool: Pool,
): Preview {
  const { circle, targets, link } = asked;
  const aim = priceOf(rows, circle);
  return {
    odds: shapingPreview(actor, pool, { aim, circle }).odds,
    heading: { text: school.name, img: school.img },
    tags: [localize("actions.cast.needs", { count: aim })],
    rows: [
      ...boughtRows(rows.filter(({ level }) => level > 0)),
      ...carriedRows("ancient", carriedInUse(school)),
      ...poolRows(pool),
    ],
    notes: [
      firstPrice(actor, asked),
      circle > 0 ? localize(`scopes.${circle}`) : "",
      localize(`resisters.${school.system.resist}`),
      world.plainText(school.system.description),
    ].filter(Boolean),
    // The roll and the release each put their own on a card.
    warnings: [
      ...scopeWarnings(circle, rows, pickedCharacters(world, targets)),
      ...corpseWarnings(world, rows, targets),
      ...warnIf(school.system.link && link === "none", "noLink"),
      ...takeTurn(world, actor).warnings,
    ],
  };
}
