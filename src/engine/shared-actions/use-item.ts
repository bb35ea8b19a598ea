import * as v from "valibot";
import { actionName, anyone, defineAction, type Parsed } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { targetsChoice } from "../choices/actors";
import { rosterOf } from "../choices/roster";
import { itemChoice, required } from "../choices/values";
import { CARRIED_FACT, carriedInUse } from "../conditions/carried";
import {
  conditionRequests,
  conditionsOffer,
  PendingCondition,
  pendingConditions,
  triggeredBy,
} from "../conditions/pending";
import { carriedRows } from "../conditions/words";
import { valueAt } from "../data/paths";
import { isSecretThing, itemTraits, rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, ItemDoc, Ref } from "../world/documents";
import { heldItem, ITEM_FACTS, itemFacts } from "../world/items";
import { countOf, QUANTITY } from "../world/stacks";
import { gameChoice } from "./game-choice";

const USE = "core.use";

function itemOf({ actor, choices }: Pick<Choosing<ActorDoc, { item: string }>, "actor" | "choices">): ItemDoc {
  return heldItem(actor, choices.item);
}

function reachesOthers(choosing: Choosing<ActorDoc, { item: string }>): boolean {
  return carriedInUse(itemOf(choosing))?.some(({ trigger }) => trigger !== "user") === true;
}

const facts = { ...ITEM_FACTS, carried: CARRIED_FACT, left: v.optional(v.number()) };

function pendingOf(actor: Ref, game: string, { name, carried }: Parsed<typeof facts>): PendingCondition[] {
  return pendingConditions(carried, { game, source: actor.uuid, origin: name });
}

/** Uses a thing that its game has no action for. It is shown to the table, and brings whatever conditions it carries. */
export const useItem = defineAction({
  id: USE,
  actor: anyone,
  choices: {
    item: required(itemChoice()),
    targets: targetsChoice({
      fromTokens: true,
      when: reachesOthers,
      among: ({ choices }, everyone) => everyone.filter(({ type }) => rulesOfType(type)?.id === choices.game),
    }),
    game: gameChoice(),
  },
  facts,
  gameFor: ({ game }) => game,
  check({ world, actor, choices }) {
    // Any other game's saves, or another action's price, would be passed over.
    if (choices.game !== rulesOfType(actor.type)?.id)
      refuse("refusals.unknownChoice", { action: actionName(USE), name: "game" });
    rosterOf(choices.game).pickedCharacters(world, choices.targets);
    const { name, type } = itemOf({ actor, choices });
    const { use = USE } = itemTraits(type);
    if (use !== USE) refuse("refusals.hasOwnAction", { name, action: actionName(use) });
  },
  snapshot(situation) {
    const item = itemOf(situation);
    if (countOf(item) === 0) refuse("things.hasNone", { name: situation.actor.name, item: item.name });
    const isUsedUp = valueAt(item.system, "usedUp") === true;
    return {
      facts: { ...itemFacts(item), carried: carriedInUse(item), left: isUsedUp ? countOf(item) - 1 : undefined },
      secret: isSecretThing(situation.world, situation.actor, item),
      spends: isUsedUp ? [{ kind: "adjust", doc: item.uuid, path: QUANTITY, by: -1 }] : [],
    };
  },
  preview: ({ choices, facts }) => ({
    heading: { text: facts.name, img: facts.img },
    tags: facts.left === undefined ? [] : [localize("things.usesOne", { left: facts.left })],
    rows: carriedRows(choices.game, facts.carried),
  }),
  judge: () => "done",
  resolve({ actor, choices, facts }) {
    const pending = pendingOf(actor, choices.game, facts);
    const others = triggeredBy(pending, "targets", "hit", "failedSave");
    return {
      requests: [
        ...conditionRequests(actor, triggeredBy(pending, "user")),
        ...choices.targets.flatMap((uuid) => conditionRequests({ uuid }, others)),
      ],
    };
  },
  cardContent({ actor, choices, facts }) {
    const others = triggeredBy(pendingOf(actor, choices.game, facts), "targets", "hit", "failedSave");
    const offers = choices.targets.length === 0 ? conditionsOffer(others) : [];
    return { title: facts.name, img: facts.img, about: facts.uuid, offers };
  },
});
