// The round, as the combat tracker and the sheets show it.
import { type CombatantDoc, type CombatDoc, type DieView, ownersOf, publicName, shownTo } from "../../../engine";
import { isVisible, renderTemplate, viewer, world } from "../../../foundry";
import { gmOnlyIf } from "../characters";
import { describeDeclaration } from "../conflict/declarations";
import { sideVisibility } from "../pools/side";
import { markedPool } from "../pools/views";
import { localize } from "../strings";
import { guestsIn, nextToAct, npcsNext } from "../turns/order";
import { hasActionLeft, isLocked, mustRoll, type Turn, turnAt, turnsIn, usesOtherTurns } from "../turns/turns";

/** The context for the `sorcerer/turn` partial. */
export interface TurnView {
  uuid: string;
  text: string;
  done: string;
  awaits: string | undefined;
  dice: DieView[] | undefined;
  /** The label of the button that declares, if this user has one. */
  declares: string | undefined;
  resolves: boolean;
  isNext: boolean;
}

export function turnView({ actor, combatant, plan, roll, done, unable, awaitsWill }: Turn): TurnView {
  const isOwner = isVisible(ownersOf(actor));
  const waiting = done || unable ? undefined : roll?.opening;
  const showsDice = waiting && isVisible(sideVisibility(waiting.side));
  const declareLabel = localize(plan ? "round.amend" : "actions.declare.name");
  return {
    uuid: actor.uuid,
    text: plan ? shownTo<string>(viewer, describeDeclaration(world, actor, plan)) : localize("round.silent"),
    done: unable ?? (done && localize(`round.${done}`)),
    awaits: awaitsWill && !unable ? localize("round.willing") : undefined,
    dice: showsDice ? markedPool(waiting.faces, undefined, waiting.sides) : undefined,
    declares: isOwner && !roll && !done && !unable && !awaitsWill ? declareLabel : undefined,
    resolves: isOwner && waiting !== undefined,
    isNext: waiting !== undefined && nextToAct(world, combatant.parent)?.combatant === combatant,
  };
}

export async function trackerMark(combatant: CombatantDoc): Promise<string> {
  const turn = !usesOtherTurns(combatant.parent) && turnAt(world, combatant);
  return turn ? renderTemplate("sorcerer/turn", turnView(turn)) : "";
}

function isInSight({ hidden }: CombatantDoc): boolean {
  return isVisible(gmOnlyIf(hidden));
}

/** `turns` are those that this user can see, of those who can act. */
function phaseOf(fight: CombatDoc, turns: readonly Turn[]): "declare" | "roll" | "resolve" | "guests" | "over" {
  if (!isLocked(fight)) return "declare";
  if (turns.some(mustRoll)) return "roll";
  if (turns.some(hasActionLeft)) return "resolve";
  return guestsIn(fight).some(isInSight) ? "guests" : "over";
}

export function trackerHead(fight: CombatDoc): Promise<string> {
  const turns = turnsIn(world, fight).filter(({ combatant, unable }) => isInSight(combatant) && !unable);
  const phase = phaseOf(fight, turns);
  const next = nextToAct(world, fight);
  const name = next && isInSight(next.combatant) ? publicName(world, next.actor) : "…";
  const { isGM } = viewer.user;
  const npcs = isGM && phase === "resolve" ? npcsNext(world, fight).length : 0;
  return renderTemplate("sorcerer/round", {
    phase: localize(`round.phases.${phase}`),
    text: localize(`round.${phase}`, { count: turns.filter(({ plan }) => plan).length, all: turns.length, name }),
    locks: isGM && (phase === "declare" || phase === "roll"),
    // With nobody left out there is nothing to warn of.
    isReady: phase === "declare" && turnsIn(world, fight).every(({ plan, unable }) => plan ?? unable),
    resolves: npcs > 0 && localize("round.npcs", { count: npcs }),
    goesOn: isGM && phase !== "declare",
    isOver: phase === "over",
    isGM,
  });
}
