import * as v from "valibot";
import {
  adjust,
  basis,
  carriedRows,
  changeRow,
  type Choosing,
  create,
  defineDicelessAction,
  type FieldOption,
  itemChoice,
  itemsOf,
  type NewSource,
  ownItem,
  required,
  type Row,
  textChoice,
  wholeChoice,
} from "../../../engine";
import { asSorcerer, type Character, MP, mpOf, PERMANENT_MP, type Spell } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { strainOdds, strainWarnings } from "../points/danger";
import { payment } from "../points/pay";
import { strainOf } from "../points/rules";
import { testScores } from "../skills/rolling";
import { type Build, buildIn, buildTags } from "../spells/build";
import { buildChoices, checkBuild } from "../spells/builder";
import { costsOf } from "../spells/costs";
import { designIn, heldIn, whatItDoes } from "../spells/held";
import { castingTime, designOf, KINDS, Recipe } from "../spells/kinds";
import { price } from "../spells/prices";
import { localize, refuse } from "../strings";
import { TALISMAN_ICON } from "./contents";

type WithSpell = Choosing<Character, { item: string }>;

function spellOf({ actor, choices }: Pick<WithSpell, "actor" | "choices">): Spell {
  return ownItem(actor, "openquestSpell", choices.item);
}

function spellOptions({ actor }: Choosing<Character>): FieldOption[] {
  return itemsOf(actor, "openquestSpell").map(({ uuid, name }) => ({ value: uuid, label: name }));
}

/**
 * Text, "Magic Item Creation": the sorcerer pays the spell's cost, which is the item's capacity, and gives up permanent
 * points, which are its recharge. Our ruling: there is no test, and the item starts full.
 */
export const enchant = defineDicelessAction({
  id: "openquest.enchant",
  secretRequests: true,
  wide: true,
  actor: asSorcerer,
  choices: {
    name: textChoice({ half: true }),
    item: required(
      itemChoice({
        label: "fields.kind",
        half: true,
        options: spellOptions,
        suggest: ({ actor }: Choosing<Character>) => itemsOf(actor, "openquestSpell")[0]?.uuid,
      }),
    ),
    ...buildChoices((choosing: WithSpell) => [designIn(spellOf(choosing))]),
    permanent: wholeChoice({ default: 1 }),
  },
  facts: { name: v.string(), kind: v.picklist(KINDS), recipe: v.optional(Recipe), cost: v.number() },

  plan({ world, actor, choices }) {
    const spell = spellOf({ actor, choices });
    const { permanent } = choices;
    const { maxMp, secret } = actor.system;
    if (permanent > maxMp) refuse("permanent", { count: maxMp });

    const name = choices.name || localize("actions.enchant.unnamed", { name: spell.name });
    const [costs, { carries, ...held }] = [costsOf(world), heldIn(spell)];
    checkBuild(costs, [designOf(held)], choices);
    const [cost, has] = [price(costs, designOf(held), choices), mpOf(actor)];
    // What the payment leaves must fit under the new maximum.
    const spilled = Math.min(permanent, Math.max(0, has - cost - (maxMp - permanent)));
    // Only a payment can strain them, and a free spell has none.
    const straining = cost > 0 ? cost + spilled : 0;
    return {
      facts: { ...held, name, cost },
      scores: strainOf(has, straining) ? testScores(actor, "resilience") : [],
      secret,
      // Points that an earlier card would give back might not fit under the new maximum.
      builtOn: [
        ...(permanent > cost + spilled ? [basis(actor, MP)] : []),
        // A point of POW that has gone into an item can't be sold back.
        ...(permanent > 0 ? [basis(actor, "system.characteristics.pow")] : []),
      ],
      warnings: [
        localize(permanent > 0 ? "warnings.permanent" : "warnings.temporary", { permanent }),
        ...strainWarnings(actor, straining),
        ...conditionWarnings(world, actor),
      ],
      preview: {
        heading: { text: name, img: TALISMAN_ICON },
        tags: [localize("tags.ritual")],
        notes: whatItDoes(world, spell),
        odds: strainOdds(actor, straining),
        rows: [
          changeRow(localize("sheet.mp"), has, -Math.min(has, cost + spilled)),
          changeRow(localize("sheet.maxMp"), maxMp, -permanent),
          { label: localize("preview.capacity"), text: String(cost) },
          { label: localize("preview.recharge"), text: String(permanent) },
          ...carriedRows("openquest", carries),
        ],
      },
      changes: [
        adjust(actor, PERMANENT_MP, -permanent),
        adjust(actor, MP, -spilled),
        create("Item", actor, world.newId(), newTalisman(name, spell, buildIn(choices), cost, permanent)),
      ],
      requests: cost > 0 ? [payment(actor, cost)] : [],
    };
  },

  cardContent: ({ actor, choices, facts: { name, kind, recipe, cost } }) => ({
    title: name,
    img: TALISMAN_ICON,
    tags: [localize("tags.ritual"), localize(`spells.${kind}`), ...buildTags([recipe ?? kind], choices)],
    rows: talismanRows(cost, choices.permanent),
    deed: "bound",
    summary: localize("deeds.made", { name: actor.name, item: name }),
  }),
});

function newTalisman(name: string, spell: Spell, build: Build, cost: number, recharge: number): NewSource {
  const { kind, element } = spell.system;
  // What was negotiated is in its capacity already.
  const { extra, ...bound } = { ...build, time: castingTime([kind], build.time) };
  const system = {
    ...heldIn(spell),
    spellName: kind === "custom" ? spell.name : "",
    element,
    build: bound,
    charge: { value: cost, max: cost },
    recharge,
    known: true,
  };
  return { name, type: "openquestTalisman", img: TALISMAN_ICON, system };
}

function talismanRows(capacity: number, recharge: number): Row[] {
  return [
    { label: localize("fields.capacity"), text: String(capacity) },
    { label: localize("fields.recharge"), text: String(recharge) },
  ];
}
