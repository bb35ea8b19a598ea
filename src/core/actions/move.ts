import * as v from "valibot";
import { gameOf } from "../game";
import { lastPlace } from "../items";
import type { Change } from "../ledger/change";
import { findActor, owns } from "../lookup";
import { refuse } from "../refusal";
import { t } from "../text";
import { certain, defineAction } from "./action";
import { idChoice } from "./choices";

/** Whether an item is a thing that only one character can have, and not knowledge that is copied. */
export function isPossession({ type }: Item.Implementation): boolean {
  return gameOf(type)?.possessions.includes(type) ?? false;
}

function receiverAt(uuid: string): Actor.Implementation {
  return findActor(uuid) ?? refuse("refusals.targetGone");
}

/** Moves a thing between two characters of one user's. */
export const moveItem = defineAction({
  id: "core.move",
  /** `game` gives the card its look. */
  choices: { item: v.string(), to: v.string(), game: idChoice },
  facts: { item: v.string(), img: v.string(), from: v.string(), to: v.string() },
  subject: (actor) => actor ?? refuse("refusals.actorGone"),
  suggest: (actor) => ({ game: gameOf(actor.type)?.id }),
  async setUp({ to }, sender) {
    if (!owns(sender, receiverAt(to))) refuse("refusals.notOwner");
  },
  prepare(giver, choices) {
    const receiver = receiverAt(choices.to);
    const item =
      giver.items.find(({ id, uuid }) => id === choices.item || uuid === choices.item) ??
      refuse("refusals.itemGone", { name: giver.name });
    const owner = gameOf(item.type);
    if (!isPossession(item) || owner !== gameOf(receiver.type) || receiver.uuid === giver.uuid) {
      refuse("refusals.cannotMove", { item: item.name, name: receiver.name });
    }
    const into = `${receiver.uuid}.Item.${foundry.utils.randomID()}`;
    const places = { sort: lastPlace(receiver), sortBefore: item.sort };
    const move: Change = { kind: "move", doc: item.uuid, into, name: item.name, ...places };
    return certain(
      { item: item.name, img: item.img ?? "", from: giver.name, to: receiver.name },
      { changes: [...(owner?.receiving?.(receiver, item, into) ?? []), move] },
    );
  },
  tell: ({ facts }) => ({ title: facts.item, img: facts.img, lines: [t("core.actions.move.line", facts)] }),
});
