// The round, as the combat tracker and the sheets show it.
import { publicName } from "../../core/public-face";
import { renderTemplate } from "../../core/templates";
import { isShown } from "./actions/bout";
import { describe } from "./actions/declared";
import { markedPool } from "./roll";
import { guestsIn, hasActionLeft, isForeign, isLocked, mustRoll, type Turn, turnAt, turnsIn, upNext } from "./rounds";
import { say } from "./words";

/** The context for the `sorcerer/turn` partial. */
export function turnView(turn: Turn): object {
  const { actor, place, plan, roll, done } = turn;
  return {
    uuid: actor.uuid,
    text: plan ? describe(actor, plan, game.user.isGM) : say("round.silent"),
    done: done && say(`round.${done}`),
    dice: roll && !done && isShown(roll.opened.a) && markedPool(roll.opened.thrown, undefined, roll.opened.sides),
    declares: actor.isOwner && !roll && !done && say(plan ? "round.amend" : "actions.declare.name"),
    resolves: actor.isOwner && roll && !done,
    isNext: roll && !done && upNext(place.parent)?.place === place,
  };
}

export async function trackerMark(combatant: Combatant.Implementation): Promise<string> {
  const turn = !isForeign(combatant.parent) && turnAt(combatant);
  return turn ? renderTemplate("sorcerer/turn", turnView(turn)) : "";
}

export function trackerHead(fight: Combat.Implementation): Promise<string> {
  const turns = turnsIn(fight).filter(({ place }) => game.user.isGM || !place.hidden);
  const next = upNext(fight);
  const phase = !isLocked(fight)
    ? "declare"
    : turns.some(mustRoll)
      ? "roll"
      : turns.some(hasActionLeft)
        ? "resolve"
        : guestsIn(fight).some(({ hidden }) => game.user.isGM || !hidden)
          ? "guests"
          : "over";
  const name = next && (game.user.isGM || !next.place.hidden) ? publicName(next.actor) : "…";
  return renderTemplate("sorcerer/round", {
    phase: say(`round.phases.${phase}`),
    text: say(`round.${phase}`, { count: turns.filter(({ plan }) => plan).length, all: turns.length, name }),
    locks: game.user.isGM && (phase === "declare" || phase === "roll"),
    isGM: game.user.isGM,
  });
}
