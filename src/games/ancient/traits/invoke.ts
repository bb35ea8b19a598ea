import {
  adjust,
  CARRIED_FACT,
  carriedInUse,
  carriedRows,
  changeRow,
  type Choice,
  type Choosing,
  conditionRequests,
  conditionsOffer,
  type Data,
  defineAction,
  findOwnItem,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  only,
  ownItem,
  type Parsed,
  type PendingCondition,
  pendingConditions,
  type Ref,
  required,
  storedNumber,
  targetsChoice,
  thoseWhoKnow,
  triggeredBy,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Character, type Trait, WILLPOWER, willpowerLeft } from "../characters";
import { localize, warnIf } from "../strings";
import { motePool, MOTES, motesPerTurn } from "./rules";

function traitIn({ actor, choices }: { actor: Character; choices: Data }): Trait | undefined {
  return findOwnItem(actor, "ancientTrait", String(choices.item));
}

/** It starts at what the trait says, since the price of many a Charm is up to its user. */
function priceChoice(key: "motes" | "willpower"): Choice<number> {
  const usual = (choosing: Choosing<Character>): number | undefined => traitIn(choosing)?.system[key];
  return wholeChoice({
    suggest: usual,
    when: (choosing: Choosing<Character>) => key !== "motes" || usual(choosing) || motePool(choosing.actor.system),
  });
}

const facts = { ...ITEM_FACTS, carried: CARRIED_FACT };

function brought(actor: Ref, { name, carried }: Parsed<typeof facts>, to: "user" | "targets"): PendingCondition[] {
  return triggeredBy(pendingConditions(carried, { game: "ancient", source: actor.uuid, origin: name }), to);
}

/** Pays for a trait, and brings the conditions that it carries. Whoever is short pays what they have. */
export const invoke = defineAction({
  id: "ancient.invoke",
  actor: asCharacter,
  choices: {
    item: required(itemChoice()),
    motes: priceChoice("motes"),
    willpower: priceChoice("willpower"),
    targets: targetsChoice({
      fromTokens: true,
      when: (choosing: Choosing<Character>) =>
        carriedInUse(traitIn(choosing))?.some(({ trigger }) => trigger === "targets"),
    }),
  },
  facts,
  snapshot({ actor, choices: { item, motes, willpower } }) {
    const trait = ownItem(actor, "ancientTrait", item);
    const paid = {
      motes: Math.min(motes, storedNumber(actor, MOTES)),
      willpower: Math.min(willpower, willpowerLeft(actor)),
    };
    const perTurn = motesPerTurn(actor.system);
    return {
      facts: { ...itemFacts(trait), carried: carriedInUse(trait) },
      spends: [adjust(actor, MOTES, -paid.motes), adjust(actor, WILLPOWER, -paid.willpower)],
      warnings: [
        ...warnIf(paid.motes < motes, "shortOfMotes", { cost: motes, has: paid.motes }),
        ...warnIf(paid.willpower < willpower, "shortOfWillpower", { cost: willpower, has: paid.willpower }),
        ...warnIf(motes > perTurn, "slowMotes", { turns: Math.ceil(motes / perTurn), limit: perTurn }),
      ],
    };
  },
  preview({ actor, choices, facts: { name, img, carried } }) {
    const left = { motes: storedNumber(actor, MOTES), willpower: willpowerLeft(actor) };
    const prices = (["motes", "willpower"] as const)
      .filter((key) => choices[key] > 0)
      .map((key) => changeRow(localize(`fields.${key}`), left[key], -Math.min(choices[key], left[key])));
    return { heading: { text: name, img }, rows: [...prices, ...carriedRows("ancient", carried)] };
  },
  judge: () => "done",
  resolve: ({ actor, choices, facts }) => ({
    requests: [
      ...conditionRequests(actor, brought(actor, facts, "user")),
      ...choices.targets.flatMap((uuid) => conditionRequests({ uuid }, brought(actor, facts, "targets"))),
    ],
  }),
  cardContent: ({ actor, choices, facts }) => ({
    title: facts.name,
    img: facts.img,
    about: only(thoseWhoKnow(actor), facts.uuid),
    offers: choices.targets.length === 0 ? conditionsOffer(brought(actor, facts, "targets")) : [],
  }),
});
