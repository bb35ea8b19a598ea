import * as v from "valibot";
import { anyone } from "../actions/action";
import type { Choosing } from "../actions/choice";
import { defineDicelessAction } from "../actions/diceless";
import { itemChoice, referenceChoice, required } from "../choices/values";
import { itemTraits, rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { canPass, isSecretHandover, noteHanded } from "../things/goods";
import type { ActorDoc } from "../world/documents";
import { heldItem, nextSort } from "../world/items";
import { findActor, owns } from "../world/lookup";
import { isConcealed, publicName } from "../world/tokens";
import type { World } from "../world/world";

function receiverAt(world: World, uuid: string): ActorDoc {
  return findActor(world, uuid) ?? refuse("refusals.targetGone");
}

/** Moves a thing between two characters of one user's. */
export const moveItem = defineDicelessAction({
  id: "core.move",
  passive: true,
  actor: anyone,
  choices: {
    item: required(itemChoice()),
    to: required(referenceChoice()),
    game: referenceChoice({ suggest: ({ actor }: Choosing<ActorDoc>) => rulesOfType(actor.type)?.id }),
  },
  facts: { item: v.string(), img: v.string(), from: v.string(), to: v.string() },
  gameFor: ({ game }) => game,
  check({ world, user, choices }) {
    // With no GM online, the ledger refuses this for want of one.
    if (world.hasActiveGm && !owns(user, receiverAt(world, choices.to))) refuse("refusals.notOwner");
  },
  plan({ world, actor: giver, choices }) {
    const receiver = receiverAt(world, choices.to);
    const item = heldItem(giver, choices.item);
    const rules = rulesOfType(item.type);
    const isLoose = itemTraits(item.type).possession && canPass(item, receiver);
    if (!isLoose || rules !== rulesOfType(receiver.type) || receiver.uuid === giver.uuid) {
      refuse("refusals.cannotMove", { item: item.name, name: receiver.name });
    }
    const into = `${receiver.uuid}.Item.${world.newId()}`;
    const places = { sort: nextSort(receiver), sortBefore: item.sort };
    return {
      facts: { item: item.name, img: item.img ?? "", from: publicName(world, giver), to: publicName(world, receiver) },
      secret: isConcealed(world, receiver) || isSecretHandover(world, { from: giver, goods: item, to: receiver }),
      changes: [
        ...(rules?.receiving?.(receiver, item, into) ?? []),
        { kind: "move", doc: item.uuid, into, name: item.name, ...places },
        ...noteHanded(world, receiver, into),
      ],
    };
  },
  cardContent: ({ facts }) => ({
    title: facts.item,
    img: facts.img,
    lines: [localize("core.actions.move.line", facts)],
  }),
});
