// Check 7: no item or coin is made or lost by a gift, a refusal or looting, by undoing one, or with whoever it was handed to.
import * as engine from "../../../src/engine/index.ts";
import type { MemoryWorld } from "../../memory/world.ts";
import type { Campaign } from "../campaign.ts";

export function isHandover({ steps }: engine.CardRecord): boolean {
  return ["core.give", "core.loot", "core.move"].includes(steps[0].action);
}

/** How many there are of each thing in the world, and how much money. It reads the sources, and not as the engine does. */
function census(world: MemoryWorld): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (name: string, count: number) => counts.set(name, (counts.get(name) ?? 0) + count);
  for (const actor of engine.everyActor(world) as any[]) {
    add("money", actor._source.system.purse ?? 0);
    // A stack that was renamed by hand is still the same stuff.
    for (const { _source } of actor.items.contents)
      add(_source.name.replace(/(?: II)+$/, ""), _source.system.quantity ?? 1);
  }
  return counts;
}

/** No card may plan to delete an actor with something that they were handed, and that it doesn't hand on. */
function checkDeletions(campaign: Campaign, { plan, steps }: engine.CardRecord): void {
  const planned = plan.map(({ entry }) => entry);
  const doomed = planned.filter(({ kind, doc }) => kind === "delete" && /^Actor\.\w+$/.test(doc));
  if (doomed.length === 0) return;
  const gifts = [...campaign.records.values()].filter((each) => isHandover(each) && !each.undoneBy);
  for (const gift of gifts.flatMap((each) => engine.entriesOf(each.steps[0]))) {
    if (!("into" in gift) || !doomed.some(({ doc }) => `${gift.into}.`.startsWith(`${doc}.`))) continue;
    const held = campaign.world.find(gift.into);
    if (held && engine.countOf(held) > 0 && !planned.some((each) => "into" in each && each.doc === gift.into))
      campaign.fault(`goods: deleted with its holder by ${steps[0].action}`, `${gift.name} was handed to them.`);
  }
}

/**
 * Gives what to call with each card that is written. A card is written with its plan and again once that is made, so
 * counting at both leaves out whatever other cards do in the same order, such as those that are undone with it.
 */
export function goodsCounter(campaign: Campaign): (message: any) => void {
  const { world } = campaign;
  const counted = new Map<string, Map<string, number>>();
  return (message) => {
    const record = message?.system._source as engine.CardRecord | undefined;
    if (record && !record.undoneBy) checkDeletions(campaign, record);
    if (!record || !isHandover(record)) return;
    // What an original gains or loses, so do its unlinked tokens.
    if (campaign.originals.some((uuid) => JSON.stringify([record.steps, record.plan]).includes(`"${uuid}`))) return;
    const [before, now] = [counted.get(message.id), census(world)];
    if (record.plan.length + record.toReverse.length > 0) counted.set(message.id, now);
    else counted.delete(message.id);
    // Cards that rest on each other are reversed as one, and the others may rightly make or use things.
    const isJoint = ({ system }) => system.undoneWith === message.id && !isHandover(system._source);
    if (!before || world.all("ChatMessage").some(isJoint)) return;

    for (const name of new Set([...before.keys(), ...now.keys()])) {
      const [was, is] = [before.get(name) ?? 0, now.get(name) ?? 0];
      const cause = record.undoneBy ? `undoing ${record.steps[0].action}` : record.steps.at(-1)!.action;
      if (was !== is)
        campaign.fault(`goods: ${name} ${is > was ? "made" : "lost"} by ${cause}`, `There were ${was}, and are ${is}.`);
    }
  };
}
