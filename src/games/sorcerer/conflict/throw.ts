import * as v from "valibot";
import type { Faces } from "../../../dice";
import { defineAction, defineConsequence, type World } from "../../../engine";
import { asCharacter, type Character, numberOf } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { poolDice } from "../pools/contest";
import type { Opening } from "../pools/opening";
import { sizeOf } from "../pools/side";
import { gmDiceChoice } from "../rolling/choices";
import { obstacleIn, rollerContent, rollerFacts } from "../rolling/first-step";
import { obstacleOutcome } from "../rolling/outcome";
import { type PreparedRoll, prepareRoll, rollHeading, rollPreview } from "../rolling/prepare";
import type { Move } from "../rolling/rules";
import { localize, refuse } from "../strings";
import { endTurn, reorder } from "../turns/order";
import { setTurnFlag, type Turn, turnOf } from "../turns/turns";
import { declaredMove, rollThrownIn } from "./declarations";

/** The turn of someone who has declared a move and has yet to roll for it, or a refusal. */
function turnToThrow(world: World, actor: Character): { turn: Turn; move: Move } {
  const turn = turnOf(world, actor);
  const move = declaredMove(turn?.plan?.move);
  if (!turn || !move) refuse("undeclared");
  return turn.roll ? refuse("rolled") : { turn, move };
}

function prepareDeclared(world: World, actor: Character, boon: number): PreparedRoll {
  const { turn, move } = turnToThrow(world, actor);
  return prepareRoll(world, actor, move, { ...turn.plan, boon });
}

const takePlaceInRound = defineConsequence((world, actor: Character, opening: Opening, faces: Faces) => {
  const { turn } = turnToThrow(world, actor);
  // Text, "Demons": Fast adds its dice to the order, and not to the action.
  const roll = {
    opening: { ...opening, faces: [...(faces[0] ?? [])] },
    order: faces.flat(),
    wounds: numberOf(actor, "lasting"),
  };
  // A Will roll gives back an action that was lost.
  const regained = turn.done ? [setTurnFlag(turn, "done", "")] : [];
  return { changes: [setTurnFlag(turn, "roll", roll), ...regained, ...reorder({ ...turn, roll, done: "" })] };
});

const loseAction = defineConsequence((world, actor: Character) => ({
  changes: endTurn(turnToThrow(world, actor).turn, "lost"),
}));

/** Rolls a declared action's pool, which then waits for its turn. */
export const throwPool = defineAction({
  id: "sorcerer.throw",
  followUp: true,
  actor: asCharacter,
  choices: { boon: gmDiceChoice },
  facts: { ...rollerFacts, fastDice: v.number(), hidden: v.boolean() },
  amend: () => ["boon"],

  snapshot({ world, actor, choices }) {
    const { opening, obstacle, spends, warnings } = prepareDeclared(world, actor, choices.boon);
    const fast = strongestAbility(world, actor, "fast");
    const hidden = opening.side.secret || fast?.demon !== undefined;
    return { facts: { opening, noDice: obstacle, fastDice: fast?.power ?? 0, hidden }, spends, warnings };
  },

  preview({ world, actor, choices }) {
    const prepared = prepareDeclared(world, actor, choices.boon);
    return rollPreview(prepared, { heading: rollHeading(prepared) });
  },

  dice: ({ facts: { opening, noDice, fastDice, hidden } }) =>
    noDice ? undefined : poolDice([Math.max(1, sizeOf(opening.side)), fastDice], opening.sides, hidden),

  judge: () => "thrown",

  resolve({ actor, facts, faces }) {
    const obstacle = obstacleIn(facts);
    if (!obstacle) return { changes: [takePlaceInRound(actor, facts.opening, faces)] };
    const outcome = obstacleOutcome(obstacle, facts.opening, { action: "sorcerer.throw", choices: {} });
    return { ...outcome, changes: [...(outcome.changes ?? []), loseAction(actor)] };
  },

  cardContent: (step) => rollerContent(rollThrownIn(step.facts.opening), step, localize("actions.throw.name")),
});
