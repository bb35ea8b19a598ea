// Text, "Game End": once the story has ended, play goes on only after a warning.
import { type AnyAction, type Change, only, set, type World } from "../../../engine";
import { CHRONICLE, chronicled } from "../chronicle/chronicle";
import { warnIf } from "../strings";

const HAS_ENDED = "flags.sorceries.hasEnded";

export function hasStoryEnded(world: World): boolean {
  return chronicled(world, HAS_ENDED) === true;
}

export function endStory(): Change {
  return set(CHRONICLE, HAS_ENDED, true);
}

/** Our ruling: a table that ends another Chapter has taken the story up again. */
export function resumeStory(world: World): Change[] {
  return hasStoryEnded(world) ? [set(CHRONICLE, HAS_ENDED, false)] : [];
}

/** Bookkeeping, and whatever a card has asked for, is no new play. */
export function warnedAfterTheEnd(action: AnyAction): AnyAction {
  if (action.passive || action.followUp) return action;
  return {
    ...action,
    async snapshot(situation) {
      const { warnings = [], ...snapshot } = (await action.snapshot?.(situation)) ?? { facts: {} };
      const ended = warnIf(hasStoryEnded(situation.world), "storyEnded").map((text) => only("everyone", text));
      return { ...snapshot, warnings: [...ended, ...warnings] };
    },
  };
}
