import type { Data } from "../data/json";
import type { Doc, Ref } from "../world/documents";
import type { World } from "../world/world";
import type { Change } from "./change";

/** A follow-up that waits on the card for the actor's owner or a GM. */
export interface ActionRequest {
  action: string;
  /** A uuid. A request of someone who has been deleted is dropped. */
  actor: string;
  /** These are settled. Whoever answers may make only the other choices. */
  choices: Data;
  /** It needs no decision. The client that acted answers it at once, or has the GM's do so if it may not. */
  automatic?: boolean;
  /** Only the actor's owners and the GMs see this row, and those that follow from it. */
  secret?: boolean;
  /** It would have been made without the secret row that makes it, so it takes no secrecy from that one. */
  pastSecret?: boolean;
}

export function request(action: string, actor: Ref, choices: Data = {}, { secret = false } = {}): ActionRequest {
  return { action, actor: actor.uuid, choices, secret };
}

export function automaticRequest(...parts: Parameters<typeof request>): ActionRequest {
  return { ...request(...parts), automatic: true };
}

/** What comes of an action. */
export interface Outcome<Facts = never> {
  /** Facts that only the outcome could settle. They are added to the card's. */
  facts?: Partial<Facts>;
  changes?: readonly (Change | Consequence<Facts>)[];
  /** What the dice used up, such as a card of a deck. Like a cost, it is never held back or overruled. */
  spends?: readonly Change[];
  requests?: readonly ActionRequest[];
}

/**
 * The part of an outcome that hangs on how things stand when it lands, such as whether a blow knocks someone out.
 * A blind roll or an overrule lands later than its snapshot, so the ledger works this out each time.
 */
export interface Consequence<Facts = never> {
  kind: "consequence";
  /** `stepId` gives an id for the step that is landing, which is the same after an overrule. */
  land(world: World, stepId: () => string): Outcome<Facts> | Promise<Outcome<Facts>>;
}

/** For a consequence that is one action's own, and about no one document. */
export function onLanding<Facts = never>(rule: Consequence<Facts>["land"]): Consequence<Facts> {
  return { kind: "consequence", land: rule };
}

/** Makes a rule about one document into something that `resolve` can return. If that document is gone, nothing happens. */
export function defineConsequence<Target extends Doc, Terms extends unknown[], Facts = never>(
  rule: (world: World, target: Target, ...terms: Terms) => Outcome<Facts> | Promise<Outcome<Facts>>,
): (target: Ref<Target>, ...terms: Terms) => Consequence<Facts> {
  // A document never changes its kind, so whatever is found is the kind that its uuid was taken from.
  const isTarget = (found: Doc | null): found is Target => found !== null;
  return ({ uuid }, ...terms) => ({
    kind: "consequence",
    land(world) {
      const target = world.find(uuid);
      return isTarget(target) ? rule(world, target, ...terms) : {};
    },
  });
}

/** An outcome with its consequences worked out. */
export interface Landed {
  facts: Data;
  changes: Change[];
  spends: Change[];
  requests: ActionRequest[];
}

/** The requests of a consequence come before those of the outcome that holds it. */
export async function land(world: World, outcome: Outcome<Data>, stepId: () => string): Promise<Landed> {
  const landed: Landed = {
    facts: { ...outcome.facts },
    changes: [],
    spends: [...(outcome.spends ?? [])],
    requests: [],
  };
  for (const change of outcome.changes ?? []) {
    if (change.kind !== "consequence") {
      landed.changes.push(change);
      continue;
    }
    const { facts, changes, spends, requests } = await land(world, await change.land(world, stepId), stepId);
    Object.assign(landed.facts, facts);
    landed.changes.push(...changes);
    landed.spends.push(...spends);
    landed.requests.push(...requests);
  }
  landed.requests.push(...(outcome.requests ?? []));
  return landed;
}
