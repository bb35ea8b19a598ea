// What the dialog for a declaration starts from.
import { type Data, itemsOf } from "../../../engine";
import { findCharacter, isPresent } from "../characters";
import type { Roller } from "../rolling/choices";
import { suggestionsFor } from "../rolling/form";
import { targetedOpponent } from "../rolling/opponent";
import { plainRoll } from "../rolling/roll";
import { roundOf, type Turn, turnAt, turnOf } from "../turns/turns";
import { declarationOf, declaredMove, itemDeclared } from "./declarations";

function suggestionsForMove(name: unknown, choosing: Roller): Data {
  return suggestionsFor((declaredMove(name) ?? plainRoll).choices, choosing);
}

/** With no move named: what is declared already, or else the same as last round. */
export function suggestDeclaration(choosing: Roller): Data {
  const { move } = choosing.choices;
  const usual = suggestionsFor(plainRoll.choices, choosing);
  if (move !== undefined) return { ...usual, ...suggestionsForMove(move, choosing) };

  const turn = turnOf(choosing.world, choosing.actor);
  if (turn?.plan) return declarationOf(turn.plan);
  const repeated = turn && asLastRound(choosing, turn);
  return { ...usual, ...suggestionsForMove(repeated?.move, choosing), ...repeated };
}

/** The same again, without the dice that belonged to that moment. A token that is targeted now comes first. */
function asLastRound(choosing: Roller, { actor, combatant }: Turn): Data | undefined {
  const { world } = choosing;
  const last = turnAt(world, combatant, roundOf(combatant.parent) - 1)?.plan;
  if (!last || (last.item && !itemDeclared(world, actor, last))) return undefined;

  const { move, item, score, damage, targets } = declarationOf(last);
  const aimed = targetedOpponent(choosing, "anyone");
  const living = targets.filter((uuid) => [findCharacter(world, uuid)].some((each) => each && isPresent(each)));
  return { move, item, score, damage, targets: aimed.length > 0 ? aimed : living };
}

/** A change of move keeps only the target and the words. Whoever has a weapon means to attack with it. */
export function suggestForNewMove(choosing: Roller): Data {
  const { move, targets } = choosing.choices;
  const suggested: Data = { ...suggestionsForMove(move, { ...choosing, choices: { targets } }), targets };
  const [weapon] = move === "attack" ? itemsOf(choosing.actor, "sorcererWeapon") : [];
  if (weapon) suggested.item = weapon.uuid;
  return suggested;
}
