import * as v from "valibot";
import { anyone } from "../actions/action";
import type { Choice } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { automaticRequest } from "../changes/outcome";
import { actorOptions, candidates, partyFirst, targeted } from "../choices/candidates";
import { itemChoice, required } from "../choices/values";
import type { FieldOption } from "../content/fields";
import { isSecretThing } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import {
  amountToHand,
  findGoods,
  gameOfGoods,
  type Goods,
  GOODS_FACTS,
  goodsFacts,
  goodsText,
  handOver,
} from "../things/goods";
import { type Handing, quantityChoice } from "../things/quantity-choice";
import { missingStash, PARTY_STASH, STASH_ICON, stashesIn } from "../things/stash";
import type { ActorDoc } from "../world/documents";
import { findActor, findUser, isStash, owns } from "../world/lookup";
import { placeOf } from "../world/stacks";
import { isDead } from "../world/statuses";
import { isConcealed, publicName } from "../world/tokens";
import type { World } from "../world/world";
import { gameChoice } from "./game-choice";
import { RECEIVE } from "./receive";

function goodsIn({ actor, choices }: Pick<Handing, "actor" | "choices">): Goods | undefined {
  return findGoods(actor, choices.item ?? "");
}

function gameIn(giving: Handing): string | undefined {
  const goods = goodsIn(giving);
  return goods && gameOfGoods(goods)?.id;
}

function receivers(giving: Handing): FieldOption[] {
  const { world, user, actor } = giving;
  const people = partyFirst(candidates({ ...giving, gameId: gameIn(giving) ?? "" }));
  const stashes = stashesIn(world).filter((stash) => stash.testUserPermission(user, "LIMITED"));
  const toBe = world.find(PARTY_STASH)
    ? []
    : [{ value: PARTY_STASH, label: localize("things.stash"), img: STASH_ICON }];
  const places = stashes.map(({ uuid, name, img }) => ({ value: uuid, label: name, img }));
  return [...places, ...toBe, ...actorOptions(world, people)].filter(({ value }) => value !== actor.uuid);
}

/** A dialog's list gives a list of one. */
const Receiver = v.pipe(
  v.optional(v.union([v.string(), v.pipe(v.array(v.string()), v.maxLength(1))]), []),
  v.transform((given) => [given].flat().filter(Boolean)),
);

const receiverChoice: Choice<string[]> = {
  schema: Receiver,
  suggest: (giving: Handing) => targeted({ ...giving, gameId: gameIn(giving) ?? "" }, giving.actor).slice(0, 1),
  control: (giving: Handing) => ({ type: "pick", options: receivers(giving), many: false, empty: "" }),
};

/** Whether it has a player who isn't the one giving. */
function hasOwnSay(world: World, receiver: ActorDoc, userId: string): boolean {
  return (
    !isStash(receiver) && world.all("User").some((user) => !user.isGM && user.id !== userId && owns(user, receiver))
  );
}

/** Gives a thing, part of a stack or some money. It arrives at once, and its receiver's player can send it back. */
export const give = defineDicelessAction({
  id: "core.give",
  passive: true,
  actor: anyone,
  choices: {
    item: required(itemChoice()),
    to: receiverChoice,
    quantity: quantityChoice(goodsIn),
    game: { ...gameChoice(), suggest: gameIn },
  },
  form: () => ["quantity", "to"],
  facts: { ...GOODS_FACTS, from: v.string(), to: v.string() },
  gameFor: ({ game }) => game,
  prerequisites: ({ world, choices }) => (choices.to.includes(PARTY_STASH) ? missingStash(world) : []),

  plan({ world, actor: from, choices, userId }) {
    const goods = goodsIn({ actor: from, choices }) ?? refuse("refusals.itemGone", { name: publicName(world, from) });
    const given = goodsFacts(goods, amountToHand(world, { from, goods, amount: choices.quantity }));
    const heading = { text: goodsText(given), img: given.img };
    const [uuid = refuse("things.noReceiver")] = choices.to;
    const to = findActor(world, uuid);
    if (!to && uuid !== PARTY_STASH) refuse("refusals.targetGone");
    // Only a GM's applier makes the stash, and does so before this is asked again.
    if (!to) return world.hasActiveGm ? { preview: { heading } } : refuse("refusals.noGm");

    const { changes, into } = handOver(world, { from, goods, to, amount: given.amount });
    const back = { ...given, item: into, to: from.uuid, home: { id: goods.id, ...placeOf(goods._source) } };
    const name = publicName(world, to);
    // A card that turned private for the receiver's sake would tell the giver that they have a secret.
    const user = findUser(world, userId);
    const knowers = user && owns(user, to) ? [from, to] : [from];
    return {
      facts: { ...given, from: publicName(world, from), to: name },
      secret: isConcealed(world, to) || knowers.some((each) => isSecretThing(world, each, goods)),
      warnings: isDead(to) ? [localize("things.toTheDead", { name })] : [],
      changes,
      requests: hasOwnSay(world, to, userId) ? [automaticRequest(RECEIVE, to, back)] : [],
      preview: { heading },
    };
  },
  cardContent: ({ facts }) => ({
    title: goodsText(facts),
    img: facts.img,
    lines: [localize("core.actions.move.line", { from: facts.from, to: facts.to })],
    deed: "given",
    summary: localize("things.gave", { from: facts.from, to: facts.to, goods: goodsText(facts) }),
  }),
});
