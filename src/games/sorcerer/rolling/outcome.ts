// What comes of a step of an opposed roll.
import * as v from "valibot";
import type { Faces } from "../../../dice";
import {
  type ActionCall,
  type ActorDoc,
  type Audience,
  type Consequence,
  DEED_KINDS,
  defineConsequence,
  isConcealed,
  onLanding,
  type Outcome,
  type Parsed,
  refTo,
  request,
  setStatus,
  type TextValues,
} from "../../../engine";
import { type Character, CONFUSED, findCharacter, isDemon, nameOf } from "../characters";
import { type Contest, contestFaces, type ContestVerdict } from "../pools/contest";
import type { Opening } from "../pools/opening";
import { sizeOf } from "../pools/side";
import { localize, localizeIfAny } from "../strings";
import { targetRequests } from "./carried";
import type { Obstacle } from "./prepare";
import { type Rolling, rollingOf, type RollRules, type Stakes } from "./rules";
import { keepWin } from "./victories";

/** What only the outcome settles. */
export const outcomeFacts = {
  line: v.optional(v.string()),
  /** What players read in its place, where it would count a secret pool's victories. */
  veiledLine: v.optional(v.string()),
  /** The id under which its victories can be carried. */
  carryId: v.optional(v.string()),
  harm: v.optional(v.number()),
  /** How the chronicle tells it. */
  deed: v.optional(v.picklist(DEED_KINDS)),
  summary: v.optional(v.string()),
};
export type OutcomeFacts = Parsed<typeof outcomeFacts>;

export interface ContestStep {
  facts: OutcomeFacts;
  faces: Faces;
  verdict: ContestVerdict;
  audience?: Audience;
}

/** With both pools thrown it settles the roll, and with one it asks for the other. */
export function contestOutcome(
  roll: RollRules,
  contest: Contest,
  { facts, faces, verdict, audience }: ContestStep,
): Outcome<OutcomeFacts> {
  const [own, opposing] = contestFaces(contest, faces);
  const { opening, opposition } = contest;
  if (typeof verdict === "string")
    return { changes: [askForAnswer(refTo(opening.roller), roll, { ...opening, faces: own }, facts.carryId)] };
  const isPrivate = Boolean(audience?.whisper.length);
  if (verdict !== 0 || roll.tieStands) return { changes: [settle(roll, contest, verdict, isPrivate, facts.carryId)] };

  // Our ruling: identical pools are rolled again.
  const again = { opening: { ...opening, faces: [] }, opposition, counts: [own.length, opposing.length] };
  return {
    facts: { line: "", veiledLine: "", harm: undefined, deed: undefined },
    requests: [request("sorcerer.reroll", refTo(opening.roller), again)],
  };
}

/** With no opponent, or one who has been deleted since, the GM names the dice. */
const askForAnswer = defineConsequence(
  (world, roller: ActorDoc, roll: RollRules, opening: Opening, keptId: string | undefined): Outcome<OutcomeFacts> => {
    const target = findCharacter(world, opening.target);
    if (!target) return { requests: [request("sorcerer.resist", roller, { opening })] };
    const winsUnseen = !roll.spendsVictories && roller.hasPlayerOwner && !isDemon(roller) && isConcealed(world, target);
    const facts = keptId || winsUnseen ? { carryId: keptId ?? world.newId() } : {};
    const answer = request("sorcerer.oppose", target, { opening: { ...opening, ...facts } });
    return { facts, requests: [{ ...answer, automatic: roll.isAnsweredAtOnce }] };
  },
);

/** Applies the roll's stakes, and keeps the winner's victories. An overrule keeps them under the `keptId` they had. */
function settle(
  roll: RollRules,
  { opening, opposition }: Contest,
  victories: number,
  isPrivate: boolean,
  keptId?: string,
): Consequence<OutcomeFacts> {
  return onLanding<OutcomeFacts>((world) => {
    const rolling = rollingOf(world, roll, opening);
    const stakes =
      roll.stakes?.({ ...rolling, victories, isPrivate, opposingDice: opposition ? sizeOf(opposition) : 0 }) ?? {};
    const { changes = [] } = stakes;
    const requests = [...(stakes.requests ?? []), ...targetRequests(opening, rolling.target, victories > 0)];
    const dice = Math.abs(victories);
    const key = stakes.line ?? (victories > 0 ? "win" : "lose");
    const line = stakesLine(rolling, opening, key, { count: dice, ...stakes.values });

    const keeper = keeperOfVictories(roll, rolling, victories);
    const isSecret = (victories > 0 ? opening.side : opposition)?.secret && (!keeper || isDemon(keeper));
    const veiledLine = isSecret ? stakesLine(rolling, opening, `${key}Veiled`) : "";
    const told = { line, veiledLine, harm: stakes.harm, ...deedFacts(rolling, opening, stakes) };
    if (!keeper) return { facts: { ...told, carryId: undefined }, changes, requests };
    const win = { id: opening.carryId ?? keptId ?? world.newId(), label: opening.title, dice, round: 0 };
    return { facts: { ...told, carryId: win.id }, changes: [...changes, ...keepWin(keeper, win)], requests };
  });
}

/** An opponent keeps victories only from an answer that was theirs to make. */
function keeperOfVictories(roll: RollRules, { actor, target }: Rolling, victories: number): Character | undefined {
  if (victories > 0) return roll.spendsVictories ? undefined : actor;
  return roll.isAnsweredAtOnce || roll.isTest ? undefined : target;
}

function namesIn({ world, actor, target }: Rolling): TextValues {
  return { name: nameOf(world, actor), target: target ? nameOf(world, target) : localize("results.opposition") };
}

function stakesLine(rolling: Rolling, opening: Opening, key: string, values?: TextValues): string {
  return localizeIfAny(`stakes.${opening.kind}.${key}`, { ...namesIn(rolling), ...values })[0] ?? "";
}

function deedFacts(rolling: Rolling, opening: Opening, { deed, values }: Stakes): OutcomeFacts {
  return { deed, summary: deed && localize(`deeds.${opening.kind}`, { ...namesIn(rolling), ...values }) };
}

/** For a roll that needs no dice. `reason` is the word for why. */
export function dicelessOutcome(roll: RollRules, opening: Opening, reason: string): Outcome<OutcomeFacts> {
  const effect = onLanding<OutcomeFacts>((world) => {
    const rolling = rollingOf(world, roll, opening);
    const stakes = roll.withoutDice?.(rolling) ?? {};
    const { changes, requests = [], values } = stakes;
    const facts = { line: stakesLine(rolling, opening, reason, values), ...deedFacts(rolling, opening, stakes) };
    return { facts, changes, requests: [...requests, ...targetRequests(opening, rolling.target, true)] };
  });
  return { changes: [effect] };
}

/** Confusion costs the action, and then clears. An empty pool asks for a Will roll, which would lead to `attempt` again. */
export function obstacleOutcome(
  obstacle: Obstacle,
  { roller, side }: Opening,
  attempt: ActionCall,
): Outcome<OutcomeFacts> {
  const facts = { line: localize(`stakes.${obstacle}`, { name: side.name }) };
  if (obstacle === "confused") return { facts, changes: [setStatus(refTo(roller), CONFUSED, false)] };
  if (obstacle === "helpless") return { facts };
  // The GM's dice count on the Will roll too.
  const choices = attempt.choices.boon ? { attempt, boon: attempt.choices.boon } : { attempt };
  return { facts, requests: [request("sorcerer.willpower", refTo(roller), choices)] };
}
