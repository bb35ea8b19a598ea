// Text, "Fighting Abilities": a Grapple holds both characters until it is let go or broken.
import * as v from "valibot";
import {
  type ActorDoc,
  canAct,
  type Change,
  type Condition,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  findActor,
  isDead,
  setStatus,
  startCondition,
  type World,
} from "../../../engine";
import { type Character, findCharacter, GRAPPLING } from "../characters";
import { localize } from "../strings";
import { endGuard, endGuardsBy } from "./guards";
import { holderByCards } from "./old-grapples";

/** Version 0.1.0 didn't keep who held whom, so its grapples have no side. */
const Terms = v.object({ side: v.optional(v.picklist(["holder", "held"])) });
type Terms = v.InferOutput<typeof Terms>;

const RELEASE = { action: "awakening.release", choices: {} };

/** It is on each of the two. Its source is the other one, who is freed when it ends. */
export const GRAPPLE: ConditionKind<Terms> = {
  kind: "grapple",
  terms: Terms,
  isSingle: true,
  status: () => GRAPPLING,
  look: (_world, { terms: { side } }) => ({
    name: localize(side ? `conditions.${side}` : "statuses.grappling"),
    img: "systems/sorceries/icons/awakening/grab.svg",
    end: side === "holder" ? RELEASE : undefined,
  }),
  endWithoutSource: () => RELEASE,
  // Only the holder can let go, so it is they who do when either side falls.
  hasLostSource(world, { source, terms }, bearer) {
    const other = findActor(world, source);
    return !other || (terms.side === "holder" && (!canAct(world, bearer) || isDead(other)));
  },
  onEnd: (world, actor) => partnerOf(world, actor).flatMap(free),
};

/** The uuid of whoever this person is locked with. */
export function grappledWith(actor: Character): string | undefined {
  return conditionsOn(actor, GRAPPLE)[0]?.source;
}

/** The other party, unless they have since been locked with someone else. */
function partnerOf(world: World, actor: ActorDoc): Character[] {
  const other = findCharacter(world, conditionsOn(actor, GRAPPLE)[0]?.source);
  return other && grappledWith(other) === actor.uuid ? [other] : [];
}

/** There is no side where the status was put on by hand, the other party has gone, or no card tells it. */
export function sideOf(world: World, actor: Character): Terms["side"] {
  const [[partner], [grapple]] = [partnerOf(world, actor), conditionsOn(actor, GRAPPLE)];
  if (!partner || grapple?.terms.side) return partner && grapple?.terms.side;
  const holder = holderByCards(world, [actor.uuid, partner.uuid]);
  if (!holder) return undefined;
  return holder === actor.uuid ? "holder" : "held";
}

export function isInGrapple(actor: Character): boolean {
  return actor.statuses.has(GRAPPLING) || grappledWith(actor) !== undefined;
}

function dropGrapple(actor: Character): Change[] {
  return conditionsOn(actor, GRAPPLE).flatMap(({ id }) => dropCondition(actor, id));
}

function free(actor: Character): Change[] {
  return [...dropGrapple(actor), setStatus(actor, GRAPPLING, false)];
}

export function endGrapple(world: World, actor: Character): Change[] {
  return [actor, ...partnerOf(world, actor)].flatMap(free);
}

/** Locks two together, which frees whoever either was locked with before. Neither can Defend anyone now. */
export function startGrapple(world: World, holder: Character, held: Character): Change[] {
  if (isDead(holder) || isDead(held)) return [];
  const pair = [holder.uuid, held.uuid];
  const others = [...partnerOf(world, holder), ...partnerOf(world, held)].filter(({ uuid }) => !pair.includes(uuid));
  const lock = (actor: Character, source: string, side: Terms["side"], until: Condition["until"]): Change[] => [
    ...dropGrapple(actor),
    ...endGuardsBy(world, actor),
    ...startCondition(world, actor, GRAPPLE, { source, until: { ...until, rest: true }, terms: { side } }),
  ];
  return [
    ...others.flatMap(free),
    ...lock(holder, held.uuid, "holder", { scene: true, sourceDies: true }),
    ...lock(held, holder.uuid, "held", { sourceFalls: true }),
  ];
}

/** Someone who drops holds and shields nobody. Those of version 0.1.0 don't say so of themselves. */
export function loseHold(world: World, actor: Character): Change[] {
  const isHolding = isInGrapple(actor) && sideOf(world, actor) !== "held";
  return [...(isHolding ? endGrapple(world, actor) : []), ...endGuardsBy(world, actor)];
}

/** Someone who leaves holds nobody and shields nobody, and nobody holds or shields them. */
export function disengage(world: World, actor: Character): Change[] {
  return [...endGrapple(world, actor), ...endGuard(world, actor), ...endGuardsBy(world, actor)];
}
