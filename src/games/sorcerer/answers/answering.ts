// What the second half of an opposed roll has, whoever makes it.
import { beatFaces, MAX_DICE } from "../../../dice";
import {
  type CardContent,
  type Guarded,
  isDead,
  isNamedBy,
  type Odds,
  only,
  type Outcome,
  type PreviewParts,
  type Visibility,
  type World,
} from "../../../engine";
import { type Character, gmOnlyIf, isPresent, whyAbsent } from "../characters";
import { rollOpenedBy } from "../moves";
import type { Contest } from "../pools/contest";
import { sideRow } from "../pools/odds";
import { abilityUsedIn, type Opening } from "../pools/opening";
import { sideVisibility } from "../pools/side";
import { contestContent } from "../rolling/content";
import { contestOutcome, type ContestStep, type OutcomeFacts } from "../rolling/outcome";
import { checkRoll, rollingOf } from "../rolling/rules";
import { localize, localizeShared } from "../strings";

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

/** Whether the weapon or the ability that a roll was made with is no longer theirs. */
export function hasLostMeans(world: World, roller: Character, opening: Opening): boolean {
  const { item } = opening.choices;
  if (typeof item !== "string" || !item) return false;
  return !abilityUsedIn(world, opening) && !roller.items.contents.some((each) => isNamedBy(each, item));
}

/** Why a roll that waits for its second half has nothing left to settle. It refuses what the roll no longer may do. */
export function whyMoot(world: World, opening: Opening): string | undefined {
  const roll = rollOpenedBy(opening);
  const rolling = rollingOf(world, roll, opening);
  const { actor, target } = rolling;
  const { absent = [] } = opening;
  if (!isPresent(actor) && !absent.includes("roller")) return localize("lapses.rollerGone");
  if (hasLostMeans(world, actor, opening)) return localize("lapses.meansGone");
  checkRoll(roll, rolling);
  if (!target) return roll.needsTarget && localizeShared("refusals.targetGone");

  const hasLeftRitual = roll.needsTarget === "demon" && !absent.includes("target");
  const wouldHaveToAnswer = roll.isHostile === true || (isDead(target) && !roll.isAnsweredAtOnce);
  return hasLeftRitual || wouldHaveToAnswer ? whyAbsent(target) : undefined;
}
