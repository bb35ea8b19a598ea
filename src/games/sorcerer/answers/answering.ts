// What the second half of an opposed roll has, whoever makes it.
import { beatFaces, MAX_DICE } from "../../../dice";
import {
  type CardContent,
  type Guarded,
  type Odds,
  only,
  type Outcome,
  type PreviewParts,
  type Visibility,
  type World,
} from "../../../engine";
import { gmOnlyIf } from "../characters";
import { rollOpenedBy } from "../moves";
import type { Contest } from "../pools/contest";
import { sideRow } from "../pools/odds";
import { sideVisibility } from "../pools/side";
import { contestContent } from "../rolling/content";
import { contestOutcome, type ContestStep, type OutcomeFacts } from "../rolling/outcome";
import { localize } from "../strings";

/** The chance of beating dice that have fallen, unless some of the roller's are still to fall. */
export function chanceToWin({ opening, counts: [unthrown, dice] }: Contest): number | undefined {
  return unthrown > 0 || dice > MAX_DICE ? undefined : beatFaces(dice, opening.faces, opening.sides);
}

/** The odds would give away either pool. */
export function oddsVisibility({ opening, opposition }: Contest): Visibility {
  return gmOnlyIf(opening.side.secret || opposition?.secret === true);
}

export function answerPreview(contest: Contest): PreviewParts {
  const { opposition } = contest;
  const chance = chanceToWin(contest);
  const odds: Odds[] = chance === undefined ? [] : [{ label: localize("odds.win"), chance, tone: "good" }];
  return {
    odds: only(oddsVisibility(contest), odds, []),
    rows: [opposition && only(sideVisibility(opposition), sideRow(opposition))],
  };
}

export function answerOutcome(contest: Contest, step: ContestStep): Outcome<OutcomeFacts> {
  return contestOutcome(rollOpenedBy(contest.opening), contest, step);
}

export function answerContent(
  contest: Contest,
  step: ContestStep & { world: World },
  title: string,
): Guarded<CardContent> {
  return contestContent(step.world, rollOpenedBy(contest.opening), contest, step, { title });
}
