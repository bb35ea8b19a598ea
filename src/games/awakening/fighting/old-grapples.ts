// Version 0.1.0 didn't keep who held whom, but the card that began a grapple did.
import * as v from "valibot";
import { numberAt, peekAtCard, readList, recordsIn, type World } from "../../../engine";

const WonGrapple = v.object({
  state: v.literal("applied"),
  choices: v.object({
    stake: v.object({ move: v.literal("grapple"), actor: v.string(), targets: v.array(v.string()) }),
  }),
  changes: v.pipe(v.array(v.unknown()), v.nonEmpty()),
});

/** The uuid of whichever of the two last won a Grapple against the other. */
export function holderByCards(world: World, pair: readonly string[]): string | undefined {
  const messages = world.all("ChatMessage").toSorted((a, b) => numberAt(a, "timestamp") - numberAt(b, "timestamp"));
  const steps = messages.map(peekAtCard).flatMap(({ steps, undoneBy }) => (undoneBy ? [] : recordsIn(steps)));
  const stakes = readList(WonGrapple, steps).map(({ choices }) => choices.stake);
  return stakes.findLast(({ actor, targets }) => pair.every((uuid) => [actor, ...targets].includes(uuid)))?.actor;
}
