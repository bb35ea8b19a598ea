// The receiver's side of a gift. Neither row names the giver, who may be a secret.
import * as v from "valibot";
import { anyone } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { dataChoice, referenceChoice, textChoice, toggleChoice, wholeChoice } from "../choices/values";
import { MAX_COUNT } from "../data/limits";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { findGoods, goodsText, handOver } from "../things/goods";
import { findActor } from "../world/lookup";
import { countOf } from "../world/stacks";
import { publicName } from "../world/tokens";

export const RECEIVE = "core.receive";

const choices = {
  name: textChoice(),
  img: textChoice(),
  amount: wholeChoice({ min: 1, max: MAX_COUNT }),
  isMoney: toggleChoice(),
  /** Its uuid now. */
  item: referenceChoice(),
  /** Whom it would go back to, and where it lay with them. */
  to: referenceChoice(),
  home: dataChoice(v.optional(v.object({ id: v.string(), sort: v.number(), worn: v.optional(v.boolean()) }))),
};

export const refuseGift = defineDicelessAction({
  id: "core.refuse",
  followUp: true,
  passive: true,
  actor: anyone,
  choices,
  form: () => [],
  plan({ world, actor: from, choices: { item, to: giver, amount, home } }) {
    const goods = findGoods(from, item) ?? refuse("refusals.itemGone", { name: publicName(world, from) });
    const to = findActor(world, giver) ?? refuse("refusals.targetGone");
    return { changes: handOver(world, { from, goods, to, amount, home }).changes };
  },
  cardContent: ({ actor, choices: gift }) => ({
    title: localize("things.refuses"),
    deed: "given",
    summary: localize("things.refused", { name: actor.name, goods: goodsText(gift) }),
  }),
});

export const receiveGift = defineDicelessAction({
  id: RECEIVE,
  followUp: true,
  passive: true,
  asksConsent: true,
  actor: anyone,
  choices,
  form: () => [],
  plan: () => ({}),
  cardContent({ world, actor, choices: gift }) {
    const held = world.find(gift.item);
    const canReturn = held && countOf(held) >= gift.amount && world.find(gift.to);
    const offer = { label: localize("core.actions.refuse.name"), action: refuseGift.id, choices: gift };
    return {
      title: localize("things.gets", { goods: goodsText(gift) }),
      offers: canReturn ? [{ ...offer, takenBy: actor.uuid, limit: 1 }] : [],
    };
  },
});
