import { defineAction, shownToAnyone, wholeChoice, withoutControl, type World } from "../../../engine";
import { hasLostMeans } from "../answers/answering";
import { asCharacter, type Character, endNextActionPenalties, hasVeiledWounds, numberOf } from "../characters";
import type { Opening } from "../pools/opening";
import { basesOf } from "../rolling/bases";
import {
  judgeRoller,
  rollerContent,
  rollerDice,
  rollerFacts,
  type RollerFacts,
  rollerFactsOf,
  rollerOutcome,
} from "../rolling/first-step";
import { rollingOf } from "../rolling/rules";
import { localize, refuse, warnIf } from "../strings";
import { endTurn, nextToAct } from "../turns/order";
import { hasBlowPending } from "../turns/pending";
import {
  type Declaration,
  hasActionLeft,
  isWaitingToAct,
  mustRoll,
  type RoundRoll,
  type Turn,
  turnBasis,
  turnOf,
  turnsIn,
} from "../turns/turns";
import { totalPenalties } from "../wounds";
import { describeDeclaration, rollThrownIn } from "./declarations";

function turnToResolve(world: World, actor: Character): Turn & { plan: Declaration; roll: RoundRoll } {
  const turn = turnOf(world, actor);
  if (turn?.unable) refuse("unable", { why: turn.unable });
  if (!turn?.plan || !turn.roll || !hasActionLeft(turn)) refuse("nothingToResolve");
  if (hasBlowPending(world, actor, turn.round)) refuse("blowPending");
  return { ...turn, plan: turn.plan, roll: turn.roll };
}

function openingNow(world: World, actor: Character, { move }: Declaration, { opening, wounds }: RoundRoll): Opening {
  // Our ruling: dice that have fallen stay, so wounds and fright since then become the opponent's dice.
  const [late, shaken] = [Math.max(0, totalPenalties(actor) - wounds), numberOf(actor, "shaken")];
  const now: Opening = { ...opening, handicap: opening.handicap + late + shaken };
  if (late + shaken > 0) now.late = { wounds: late, fright: shaken };
  if (shaken > 0 || (late > 0 && hasVeiledWounds(actor))) now.hidesHandicap = true;
  // Format 1 stored the dice for drawing and aiming as those of a plain roll.
  if (opening.kind === "roll") now.kind = move;
  if (move === "use") return now;
  // The combatant kept the title in one language. Wording it again lets each reader have their own.
  const roll = rollThrownIn(now);
  return { ...now, title: roll.title?.(rollingOf(world, roll, now), now.side) ?? localize(`actions.${move}.name`) };
}

/** Nothing comes of a weapon that has gone since the dice fell: the roll is left to an answer, which lapses. */
function withoutMeans({ opening, noDice }: RollerFacts): RollerFacts {
  return { opening: { ...opening, brings: opening.brings?.filter(({ trigger }) => trigger !== "user") }, noDice };
}

function isStillToRollInSight(turn: Turn): boolean {
  return mustRoll(turn) && !turn.combatant.hidden;
}

/** Sets the dice that were rolled for the round against whatever opposes them. */
export const resolveTurn = defineAction({
  id: "sorcerer.resolve",
  actor: asCharacter,
  /** The round that a request is for. */
  choices: { round: withoutControl(wholeChoice()) },
  facts: rollerFacts,
  verdicts: "signed",

  lapses({ world, actor, choices: { round } }) {
    const turn = turnOf(world, actor);
    if (!turn || (round > 0 && round !== turn.round)) return localize("lapses.roundOver");
    return isWaitingToAct(turn) ? undefined : localize("lapses.noAction");
  },

  snapshot({ world, actor }) {
    const turn = turnToResolve(world, actor);
    const opening = openingNow(world, actor, turn.plan, turn.roll);
    const roll = rollThrownIn(opening);
    const fight = turn.combatant.parent;
    const isNext = nextToAct(world, fight)?.combatant.id === turn.combatant.id;
    const rolling = rollingOf(world, roll, opening);
    const facts = rollerFactsOf(roll, rolling, opening);
    return {
      facts: hasLostMeans(world, actor, opening) ? withoutMeans(facts) : facts,
      spends: [...endTurn(world, turn, "acted"), ...endNextActionPenalties(actor)],
      builtOn: [turnBasis(turn, "roll"), ...basesOf(roll, rolling, opening.side, [])],
      warnings: [
        ...warnIf(!isNext, "outOfTurn"),
        ...warnIf(turnsIn(world, fight).some(isStillToRollInSight), "diceToFall"),
      ],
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
