import { defineAction, shownToAnyone, type World } from "../../../engine";
import { asCharacter, type Character, resetToZero } from "../characters";
import type { Opening } from "../pools/opening";
import {
  judgeRoller,
  rollerContent,
  rollerDice,
  rollerFacts,
  rollerFactsOf,
  rollerOutcome,
} from "../rolling/first-step";
import { rollingOf } from "../rolling/rules";
import { localize, refuse, warnIf } from "../strings";
import { endTurn, nextToAct } from "../turns/order";
import { type Declaration, hasActionLeft, type RoundRoll, type Turn, turnOf } from "../turns/turns";
import { totalPenalties } from "../wounds";
import { describeDeclaration, rollThrownIn } from "./declarations";

function turnToResolve(world: World, actor: Character): Turn & { plan: Declaration; roll: RoundRoll } {
  const turn = turnOf(world, actor);
  if (!turn?.plan || !turn.roll || !hasActionLeft(turn)) refuse("nothingToResolve");
  return { ...turn, plan: turn.plan, roll: turn.roll };
}

function openingNow(actor: Character, { move }: Declaration, { opening, wounds }: RoundRoll): Opening {
  // Our ruling: dice that have fallen stay, so wounds taken since become the opponent's dice.
  const handicap = opening.handicap + Math.max(0, totalPenalties(actor) - wounds);
  // Format 1 stored the dice for drawing and aiming as those of a plain roll.
  const isMisnamed = opening.kind === "roll" && move !== "roll";
  return isMisnamed ? { ...opening, handicap, kind: move, title: localize(`moves.${move}`) } : { ...opening, handicap };
}

/** Sets the dice that were rolled for the round against whatever opposes them. */
export const resolveTurn = defineAction({
  id: "sorcerer.resolve",
  actor: asCharacter,
  facts: rollerFacts,
  verdicts: "signed",

  snapshot({ world, actor }) {
    const turn = turnToResolve(world, actor);
    const opening = openingNow(actor, turn.plan, turn.roll);
    const roll = rollThrownIn(opening);
    const isNext = nextToAct(turn.combatant.parent)?.combatant.id === turn.combatant.id;
    return {
      facts: rollerFactsOf(roll, rollingOf(world, roll, opening), opening),
      spends: [...endTurn(turn, "acted"), ...resetToZero(actor, "next")],
      warnings: warnIf(!isNext, "outOfTurn"),
      secret: turn.combatant.hidden,
    };
  },

  preview: ({ world, actor }) => ({
    notes: [shownToAnyone<string>(describeDeclaration(world, actor, turnToResolve(world, actor).plan))],
  }),

  dice: rollerDice,
  judge: judgeRoller,
  resolve: (step) => rollerOutcome(rollThrownIn(step.facts.opening), step),
  cardContent: (step) => rollerContent(rollThrownIn(step.facts.opening), step),
});
