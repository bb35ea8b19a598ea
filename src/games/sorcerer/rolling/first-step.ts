// The roller's own step, which a move's action shares with the steps of a round.
import * as v from "valibot";
import {
  type CardContent,
  conditionRequests,
  findActor,
  type Guarded,
  only,
  type Outcome,
  type Parsed,
  refTo,
  type Throw,
  triggeredBy,
  type World,
} from "../../../engine";
import { gmOnlyIf, nameOf } from "../characters";
import { type Contest, contestDice, contestOf, type ContestVerdict, judgeContest } from "../pools/contest";
import { abilityUsedIn, Opening } from "../pools/opening";
import { facelessSide, Side, sideOf } from "../pools/side";
import { localize } from "../strings";
import { turnOf } from "../turns/turns";
import { contestContent } from "./content";
import { isAnsweredUnseen, opposingParts, oppositionWithoutTarget } from "./opposing-pool";
import { contestOutcome, type ContestStep, dicelessOutcome, outcomeFacts, type OutcomeFacts } from "./outcome";
import { type Obstacle, OBSTACLES } from "./prepare";
import type { Rolling, RollRules } from "./rules";

export const rollerFacts = {
  opening: Opening,
  /** What opposes it, where that is known without asking anyone. */
  opposition: v.optional(Side),
  /** The word for why no dice are compared: an `Obstacle`, `done`, or one of the roll's own. */
  noDice: v.optional(v.string()),
  ...outcomeFacts,
};
export type RollerFacts = Parsed<typeof rollerFacts>;

interface RollerStep extends ContestStep {
  facts: RollerFacts;
}

/** What a roll meets as it takes effect. */
export function rollerFactsOf(roll: RollRules, rolling: Rolling, opening: Opening, obstacle?: Obstacle): RollerFacts {
  // Text, "Basic Rolls": what nothing opposes needs no roll.
  const reason = roll.skipsDice?.(rolling) ?? (roll.isUnopposed?.(rolling) ? "done" : undefined);
  const noDice = obstacle ?? reason;
  if (noDice) return { opening, noDice };
  const { world, target } = rolling;
  if (!target) {
    const dice = oppositionWithoutTarget(roll, rolling);
    return { opening, opposition: dice && facelessSide(dice) };
  }
  if (isAnsweredUnseen(roll, rolling))
    return { opening, opposition: { ...sideOf(world, target, opposingParts(roll, rolling, target)), secret: true } };
  const turn = roll.isHostile ? turnOf(world, target) : undefined;
  return { opening: turn ? { ...opening, moment: { round: turn.round, isEarly: turn.done !== "acted" } } : opening };
}

export function obstacleIn({ noDice }: RollerFacts): Obstacle | undefined {
  return OBSTACLES.find((obstacle) => obstacle === noDice);
}

function contestIn({ opening, opposition, noDice }: RollerFacts): Contest {
  return noDice ? { opening, opposition, counts: [0, 0] } : contestOf(opening, opposition);
}

export function rollerDice({ facts }: { facts: RollerFacts }): Throw | undefined {
  return contestDice(contestIn(facts));
}

export function judgeRoller({ facts, faces }: Pick<RollerStep, "facts" | "faces">): ContestVerdict {
  return facts.noDice ?? judgeContest(contestIn(facts), faces);
}

/** For a step that met no obstacle. */
export function rollerOutcome(roll: RollRules, step: RollerStep): Outcome<OutcomeFacts> {
  const { opening, noDice } = step.facts;
  const outcome = noDice ? dicelessOutcome(roll, opening, noDice) : contestOutcome(roll, contestIn(step.facts), step);
  const own = conditionRequests(refTo(opening.roller), triggeredBy(opening.brings ?? [], "user"));
  return { ...outcome, requests: [...own, ...(outcome.requests ?? [])] };
}

export function rollerContent(
  roll: RollRules,
  step: RollerStep & { world: World },
  title = step.facts.opening.title,
): Guarded<CardContent> {
  const { world, facts } = step;
  const target = findActor(world, facts.opening.target);
  const { item, demon } = abilityUsedIn(world, facts.opening) ?? {};
  const tags = target ? [localize("versus", { name: nameOf(world, target) })] : [];
  const heading: CardContent = { title, img: item?.img ?? undefined, tags };
  // An answer that follows at once shows both pools.
  if (target && !facts.opposition && roll.isAnsweredAtOnce) heading.custom = undefined;
  // A demon's own description of an ability can quote its Power.
  const about = only(gmOnlyIf(demon !== undefined), item?.uuid);
  return contestContent(world, roll, contestIn(facts), step, { ...heading, about });
}
