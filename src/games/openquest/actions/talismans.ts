// Making magic items, and destroying them.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { amountChoice, lineChoice, tickChoice } from "../../../core/actions/choices";
import { changeRow } from "../../../core/actions/forecast";
import type { Row } from "../../../core/chat/story";
import { itemsOf, ownItem } from "../../../core/items";
import { adjust, create, remove, set } from "../../../core/ledger/change";
import { PERCENTILE_GRADES, passes } from "../../../dice/percentile";
import { asSorcerer, type Character, MAX_MP, MP, pointsOf } from "../characters";
import { Plan, recipeChoices } from "../data/records";
import { packItem } from "../library";
import { lashOut } from "../rules/points";
import { DIFFICULTIES } from "../rules/skills";
import { castingTime, HOUR, price, SPELLS } from "../rules/spells";
import { conditionWarnings, now } from "../running";
import { deny, say, textField, wholeField } from "../words";
import { buildTags, dialFields, strainForecast } from "./builder";
import { talismanPlan } from "./cast";
import { releasing } from "./casting";
import { ask, next } from "./requests";
import { forcedTest, rolling, tellTest, testFacts, testOdds } from "./rolling";

export const TALISMAN_ICON = "systems/sorceries/icons/openquest/gem-pendant.svg";

export const enchant = defineAction({
  id: "openquest.enchant",
  wide: true,
  choices: {
    item: v.string(),
    name: lineChoice,
    permanent: amountChoice,
    ...recipeChoices,
  },
  facts: { name: v.string(), kind: v.picklist(SPELLS), cost: v.number() },
  subject: asSorcerer,
  suggest: (actor) => ({ item: itemsOf(actor, "openquestSpell")[0]?.uuid }),
  form(actor, { item }) {
    const options = itemsOf(actor, "openquestSpell").map(({ uuid, name }) => ({ value: uuid, label: name }));
    return [
      textField("name", { half: true }),
      { type: "select", name: "item", label: say("fields.kind"), options, half: true },
      ...dialFields([ownItem(actor, "openquestSpell", item).system.kind]),
      wholeField("extra", { min: -99, max: 99 }),
      wholeField("permanent"),
    ];
  },
  prepare(actor, { item, permanent, name: given, ...recipe }) {
    const spell = ownItem(actor, "openquestSpell", item);
    const { kind, element } = spell.system;
    const { maxMp, secret } = actor.system;
    if (permanent > maxMp) deny("permanent", { max: maxMp });
    const { extra, ...build } = { ...recipe, time: castingTime([kind], recipe.time) };
    const [cost, has] = [price(kind, recipe), pointsOf(actor)];
    const name = given || say("actions.enchant.unnamed", { name: spell.name });
    // What the payment leaves must fit under the new maximum.
    const spilled = Math.min(permanent, Math.max(0, has - cost - (maxMp - permanent)));
    const { odds, warnings } = strainForecast(actor, cost && cost + spilled);
    const system = { kind, element, build, charge: { value: cost, max: cost }, recharge: permanent, known: true };
    return {
      facts: { name, kind, cost },
      secret,
      forecast: {
        heading: { text: name, img: TALISMAN_ICON },
        tags: [say("tags.ritual")],
        odds,
        rows: [
          changeRow(say("sheet.mp"), has, -Math.min(has, cost + spilled)),
          changeRow(say("sheet.maxMp"), maxMp, -permanent),
          ...itemRows(cost, permanent),
        ],
        warnings: [
          say(permanent ? "warnings.permanent" : "warnings.temporary", { permanent }),
          ...warnings,
          ...conditionWarnings(actor),
        ],
      },
      judge: () => "made",
      resolve: () => ({
        changes: [
          adjust(actor, MAX_MP, -permanent),
          adjust(actor, MP, -spilled),
          create("Item", actor, { name, type: "openquestTalisman", img: TALISMAN_ICON, system }),
        ],
        requests: cost > 0 ? [next("pay", actor, { amount: cost })] : [],
      }),
    };
  },
  tell: ({ choices, facts: { name, kind, cost } }) => ({
    title: name,
    img: TALISMAN_ICON,
    tags: [say("tags.ritual"), say(`spells.${kind}`), ...buildTags([kind], choices)],
    rows: itemRows(cost, choices.permanent),
  }),
});

function itemRows(capacity: number, recharge: number): Row[] {
  return Object.entries({ capacity, recharge }).map(([key, value]) => ({
    label: say(`fields.${key}`),
    text: String(value),
  }));
}

/** What was in an item, kept by the card once the item is gone. */
const Held = v.object({
  kind: v.picklist(SPELLS),
  element: v.string(),
  value: v.number(),
  max: v.number(),
  recharge: v.number(),
  known: v.boolean(),
});

function look(actor: Character, item: string): v.InferOutput<typeof Breaking> {
  const talisman = ownItem(actor, "openquestTalisman", item);
  const { kind, element, charge, recharge, known, powerful } = talisman.system;
  return {
    test: forcedTest(actor, "sorcery", powerful ? DIFFICULTIES.hard : 0),
    held: { kind, element, value: charge.value, max: charge.max, recharge, known },
    plan: talismanPlan(talisman, [actor.uuid]),
    name: talisman.name,
    uuid: talisman.uuid,
    has: pointsOf(actor),
    fizzled: false,
  };
}

const Breaking = v.object({
  ...testFacts,
  held: Held,
  plan: Plan,
  name: v.string(),
  uuid: v.string(),
  has: v.number(),
  fizzled: v.boolean(),
});

export const destroy = defineAction({
  id: "openquest.destroy",
  choices: { item: v.string() },
  facts: Breaking.entries,
  verdicts: PERCENTILE_GRADES,
  subject: asSorcerer,
  prepare(actor, { item }, facts = look(actor, item)) {
    const { test, held, plan, name } = facts;
    // The odds would tell whether it is a powerful one.
    const isOpen = held.known || game.user.isGM;
    return {
      facts,
      ...rolling(actor, test),
      spends: [remove(facts)],
      secret: actor.system.secret,
      forecast: {
        heading: { text: name, img: TALISMAN_ICON },
        tags: [say("tags.ritual")],
        odds: isOpen ? testOdds(test) : [],
        notes: [say(isOpen ? "actions.destroy.note" : "actions.destroy.unknown")],
        warnings: [say("warnings.destroyed"), ...conditionWarnings(actor)],
      },
      resolve(grade) {
        if (passes(grade)) return { requests: [ask("claim", actor, { held, drains: grade === "critical" })] };
        const amount = lashOut(held, facts.has);
        if (grade === "failure" || amount === null) return { facts: { fizzled: true } };
        const drawn: Request[] = amount > 0 ? [next("pay", actor, { amount })] : [];
        return { facts: { fizzled: false }, requests: [...drawn, releasing(actor, plan)] };
      },
    };
  },
  tell(step) {
    const { name, held, fizzled } = step.facts;
    const end = step.verdict === "fumble" && fizzled ? "fizzle" : step.verdict;
    return {
      title: say("actions.destroy.title", { name }),
      img: "systems/sorceries/icons/openquest/shattered-glass.svg",
      tags: [say("tags.ritual")],
      ...tellTest({ ...step, insider: step.insider && (held.known || game.user.isGM) }),
      lines: [say(`actions.destroy.${end}`)],
    };
  },
});

function knows(actor: Character, kind: string, element: string): boolean {
  const spells = itemsOf(actor, "openquestSpell");
  return spells.some(({ system }) => system.kind === kind && (kind !== "shape" || system.element === element));
}

/** The reward for destroying an item: its spell or its permanent points. A critical also `drains` its charge. */
export const claim = defineAction({
  id: "openquest.claim",
  followUp: true,
  choices: { held: Held, drains: v.boolean(), learn: tickChoice },
  facts: {},
  subject: asSorcerer,
  async prepare(actor, { held: { kind, element, value, recharge }, drains, learn }) {
    const isKnown = knows(actor, kind, element);
    const learned = learn && !isKnown ? [create("Item", actor, await packItem("spells", kind, { element }))] : [];
    const [grown, gained] = [learn ? 0 : recharge, drains ? value : 0];
    const { maxMp, healingRate } = actor.system;
    const fadesAt = pointsOf(actor) + gained > maxMp + grown ? Math.round(now() + healingRate * HOUR) : 0;
    return {
      facts: {},
      judge: () => (learn ? "spell" : "points"),
      resolve: () => ({
        changes: [
          ...learned,
          adjust(actor, MAX_MP, grown),
          adjust(actor, MP, gained),
          set(actor, "system.fadesAt", fadesAt),
        ],
      }),
    };
  },
  prompt(actor, { held: { kind, element, recharge, known } }) {
    const key = `actions.claim.${known ? "known" : "unknown"}`;
    const spell = { label: say(`${key}.spell`, { name: say(`spells.${kind}`) }), choices: { learn: true } };
    return {
      text: say("actions.claim.name"),
      answers: [{ label: say(`${key}.points`, { recharge }) }, ...(knows(actor, kind, element) ? [] : [spell])],
    };
  },
  tell: ({ choices: { held }, verdict }) => ({
    title: say(`actions.claim.${verdict}`, { name: say(`spells.${held.kind}`) }),
  }),
});
