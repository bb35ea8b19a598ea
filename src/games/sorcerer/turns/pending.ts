// What a character has yet to answer on the cards, where the round must wait for it.
import * as v from "valibot";
import { isWaiting, peekAtCard, readCard, recordsIn, type Ref, type Step, type World } from "../../../engine";
import { Opening } from "../pools/opening";

function isUnsettled({ state }: { state?: unknown }): boolean {
  return state === "open" || state === "thrown";
}

/** Their own steps on each standing card that still waits for them. */
function stepsOnWaitingCards(world: World, { uuid }: Ref): Step[][] {
  return world.all("ChatMessage").flatMap((message) => {
    const { steps, undoneBy } = peekAtCard(message);
    const waits = !undoneBy && recordsIn(steps).some((step) => step.actor === uuid && isUnsettled(step));
    const record = waits ? readCard(message) : null;
    return record ? [record.steps.filter(({ actor }) => actor === uuid)] : [];
  });
}

const WAY_TO_DICE = ["sorcerer.willpower", "sorcerer.reroll", "sorcerer.throw"];

/** Whether the Will roll for this round's dice is still to come. It isn't once a GM has skipped it. */
export function hasWillRollPending(world: World, actor: Ref, round: number): boolean {
  return stepsOnWaitingCards(world, actor).some(
    (steps) =>
      steps.some(({ action, choices }) => action === "sorcerer.throw" && choices.round === round) &&
      steps.some((step) => WAY_TO_DICE.includes(step.action) && isUnsettled(step)),
  );
}

/** Whether a blow of this round still waits for their defence. */
export function hasBlowPending(world: World, actor: Ref, round: number): boolean {
  const isSuchBlow = ({ action, choices: { opening } }: Step): boolean =>
    action === "sorcerer.oppose" && v.is(Opening, opening) && opening.moment?.round === round;
  return stepsOnWaitingCards(world, actor)
    .flat()
    .some((step) => isSuchBlow(step) && isWaiting(world, step));
}
