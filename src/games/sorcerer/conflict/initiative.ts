import * as v from "valibot";
import {
  combatantIn,
  combatChoice,
  defineAction,
  defineConsequence,
  encounterIfNone,
  findFight,
  placeInOrder,
  request,
} from "../../../engine";
import { asCharacter, type Character, isDemon } from "../characters";
import { poolDice } from "../pools/contest";
import { scorePart, scoresOf, sideOf, sizeOf } from "../pools/side";
import { modifierParts } from "../rolling/modifiers";
import { DIE_SIZE } from "../setting/options";
import { localize, refuse } from "../strings";
import { fightToJoin, isLocked, mustRoll, roundOf, turnAt, usesOtherTurns } from "../turns/turns";
import { requestThrow } from "./declarations";

/** Asks for whichever step of the round is due. */
const askForNextStep = defineConsequence((world, actor: Character, combat: string) => {
  const fight = findFight(world, combat);
  const turn = turnAt(world, combatantIn(fight, actor));
  const declaring = request("sorcerer.declare", actor, { combat, round: roundOf(fight) });
  return { requests: [turn?.plan ? requestThrow(turn, true) : declaring] };
});

/**
 * The tracker's own roll button. The order comes from declared actions, so it rolls only in a fight that uses another
 * game's turns. Our ruling for those is the highest die of Stamina.
 */
export const initiative = defineAction({
  id: "sorcerer.initiative",
  passive: true,
  actor: asCharacter,
  choices: { combat: combatChoice() },
  facts: { pool: v.optional(v.object({ dice: v.number(), sides: v.number(), hidden: v.boolean() })) },

  prerequisites: encounterIfNone,

  snapshot({ world, actor, choices }) {
    const fight = fightToJoin(world, choices.combat);
    if (!fight) return { facts: {} };
    if (usesOtherTurns(fight)) {
      const parts = [scorePart(world, actor, "stamina"), ...modifierParts(actor)];
      const dice = Math.max(1, sizeOf(sideOf(world, actor, parts)));
      const pool = { dice, sides: world.setting(DIE_SIZE), hidden: isDemon(actor) };
      return { facts: { pool }, scores: scoresOf(parts) };
    }
    const turn = turnAt(world, combatantIn(fight, actor));
    if (turn?.plan && !isLocked(fight)) refuse("unlocked");
    if (turn?.plan && (!mustRoll(turn) || turn.awaitsWill)) refuse("placed");
    return { facts: {} };
  },

  dice: ({ facts: { pool } }) => pool && poolDice([pool.dice], pool.sides, pool.hidden),
  judge: ({ facts, faces }) => (facts.pool ? Math.max(...faces.flat()) : "asked"),

  resolve: ({ actor, choices: { combat }, verdict }) => ({
    changes: [verdict === "asked" ? askForNextStep(actor, combat) : placeInOrder(actor, combat, verdict)],
  }),

  cardContent: ({ verdict }) => ({
    title: localize("actions.initiative.name"),
    dice: [],
    lines: [
      localize(verdict === "asked" ? "actions.initiative.asked" : "actions.initiative.result", { highest: verdict }),
    ],
  }),
});
