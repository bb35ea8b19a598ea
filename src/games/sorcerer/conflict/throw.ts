import * as v from "valibot";
import type { Faces } from "../../../dice";
import {
  basis,
  type Chosen,
  defineAction,
  defineConsequence,
  wholeChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asCharacter, type Character, numberOf } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { poolDice } from "../pools/contest";
import type { Opening } from "../pools/opening";
import { abilityPart, scoresOf, sizeOf } from "../pools/side";
import { gmDiceChoice } from "../rolling/choices";
import { obstacleIn, rollerContent, rollerFacts } from "../rolling/first-step";
import { obstacleOutcome } from "../rolling/outcome";
import { type Obstacle, type PreparedRoll, prepareRoll, rollHeading, rollPreview } from "../rolling/prepare";
import type { Move } from "../rolling/rules";
import { localize, refuse } from "../strings";
import { isCurrent, roundPath, setTurnFlag, type Turn, turnBasis, turnOf, whyNoThrow } from "../turns/turns";
import { declaredMove, rollThrownIn } from "./declarations";
import { reorderIfLast } from "./stalled";

const choices = { boon: gmDiceChoice, round: withoutControl(wholeChoice()) };

/** The turn of someone who has declared a move and has yet to roll for it, or a refusal. */
function turnToThrow(world: World, actor: Character, round: number): { turn: Turn; move: Move } {
  const turn = turnOf(world, actor, round || undefined);
  const move = declaredMove(turn?.plan?.move);
  if (!turn || !move || !isCurrent(turn)) refuse("undeclared");
  return turn.roll ? refuse("rolled") : { turn, move };
}

function prepareDeclared(
  world: World,
  actor: Character,
  { round, boon }: Chosen<typeof choices>,
): PreparedRoll & { turn: Turn } {
  const { turn, move } = turnToThrow(world, actor, round);
  return { ...prepareRoll(world, actor, move, { ...turn.plan, boon }), turn };
}

const takePlaceInRound = defineConsequence((world, actor: Character, round: number, opening: Opening, faces: Faces) => {
  const { turn } = turnToThrow(world, actor, round);
  // Text, "Demons": Fast adds its dice to the order, and not to the action.
  const roll = {
    opening: { ...opening, faces: [...(faces[0] ?? [])] },
    order: faces.flat(),
    wounds: numberOf(actor, "lasting"),
  };
  const willed = turn.awaitsWill || turn.done === "lost" ? [setTurnFlag(turn, "done", "")] : [];
  const placed = { ...turn, roll, done: willed.length > 0 ? "" : turn.done };
  return { changes: [setTurnFlag(turn, "roll", roll), ...willed, ...reorderIfLast(world, placed)] };
});

/** The round waits for a Will roll, and goes on without whoever has met any other obstacle. */
const holdBack = defineConsequence((world, actor: Character, round: number, obstacle: Obstacle) => {
  const { turn } = turnToThrow(world, actor, round);
  if (obstacle === "emptied") return { changes: [setTurnFlag(turn, "done", "willing")] };
  return { changes: [setTurnFlag(turn, "done", "lost"), ...reorderIfLast(world, { ...turn, done: "lost" })] };
});

/** Rolls a declared action's pool, which then waits for its turn. */
export const throwPool = defineAction({
  id: "sorcerer.throw",
  sortsFight: true,
  followUp: true,
  actor: asCharacter,
  choices,
  facts: { ...rollerFacts, fastDice: v.number(), hidden: v.boolean() },
  amend: () => ["boon"],

  lapses({ world, actor, choices }) {
    const reason = whyNoThrow(world, actor, choices.round);
    // This refuses a declaration whose target, weapon or ability has gone, which its owner can then amend.
    if (!reason) prepareDeclared(world, actor, choices);
    return reason;
  },

  snapshot({ world, actor, choices }) {
    const { opening, obstacle, spends, builtOn, scores, warnings, turn } = prepareDeclared(world, actor, choices);
    const fast = strongestAbility(world, actor, "fast");
    const hidden = opening.side.secret || fast?.demon !== undefined;
    return {
      facts: { opening, noDice: obstacle, fastDice: fast?.power ?? 0, hidden },
      spends,
      scores: [...scores, ...scoresOf(fast ? [abilityPart(fast)] : [])],
      warnings,
      builtOn: [turnBasis(turn, "plan"), basis(turn.combatant.parent, roundPath(turn.round)), ...builtOn],
    };
  },

  preview({ world, actor, choices }) {
    const prepared = prepareDeclared(world, actor, choices);
    return rollPreview(prepared, { heading: rollHeading(prepared) });
  },

  dice: ({ facts: { opening, noDice, fastDice, hidden } }) =>
    noDice ? undefined : poolDice([Math.max(1, sizeOf(opening.side)), fastDice], opening.sides, hidden),

  judge: () => "thrown",

  resolve({ actor, choices: { round }, facts, faces }) {
    const obstacle = obstacleIn(facts);
    if (!obstacle) return { changes: [takePlaceInRound(actor, round, facts.opening, faces)] };
    const outcome = obstacleOutcome(obstacle, facts.opening, { action: "sorcerer.throw", choices: { round } });
    return { ...outcome, changes: [...(outcome.changes ?? []), holdBack(actor, round, obstacle)] };
  },

  cardContent: (step) => rollerContent(rollThrownIn(step.facts.opening), step, localize("actions.throw.title")),
});
