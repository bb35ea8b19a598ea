import * as v from "valibot";
import {
  type Change,
  type ChoiceTable,
  combatantIn,
  combatChoice,
  type CombatDoc,
  dataChoice,
  defineDicelessAction,
  encounterIfNone,
  findFight,
  itemChoice,
  oneOfChoice,
  referenceChoice,
  request,
  setInitiative,
  setValueAt,
  shownToAnyone,
  targetsChoice,
  textChoice,
  wholeChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { announce, announcementFacts } from "../announcements";
import { asCharacter, type Character } from "../characters";
import { moveFields, reviseMove } from "../rolling/form";
import { uuidsIn } from "../rolling/opponent";
import { prepareRoll, rollPreview } from "../rolling/prepare";
import { choicesIn } from "../rolling/rules";
import { localize, refuse, warnIf } from "../strings";
import { hasBlowPending } from "../turns/pending";
import {
  type Declaration,
  DECLARED_MOVES,
  fightToJoin,
  isLocked,
  roundOf,
  roundPath,
  setTurnFlag,
  turnAt,
  usesOtherTurns,
} from "../turns/turns";
import { declarationOf, declaredMove, describeDeclaration, moveOptions, ROLLED_MOVES } from "./declarations";
import { suggestDeclaration, suggestForNewMove } from "./suggestions";

/** The checks of every declared move's choices. The move that is picked gives its own controls and suggestions. */
const moveChoices: ChoiceTable = {
  ...Object.fromEntries(
    ROLLED_MOVES.flatMap(({ choices }) => Object.entries(choices)).map(([name, { schema }]) => [
      name,
      dataChoice(schema),
    ]),
  ),
  targets: withoutControl(targetsChoice()),
  item: itemChoice(),
  // Its default differs from move to move.
  score: referenceChoice(),
};

const choices: ChoiceTable = {
  ...moveChoices,
  move: oneOfChoice(DECLARED_MOVES, { options: moveOptions }),
  intent: textChoice(),
  combat: combatChoice(),
  /** The round that a request is for. */
  round: withoutControl(wholeChoice()),
};

/** Text, "Combat": everyone states what they mean to do, and can amend it. Declaring joins the fight. */
export const declare = defineDicelessAction({
  id: "sorcerer.declare",
  actor: asCharacter,
  choices,
  facts: { ...announcementFacts, plan: v.optional(v.string()) },
  wide: true,
  prerequisites: encounterIfNone,

  lapses({ world, actor, choices: { combat, round } }) {
    // A request that names no fight is for whichever is in view when it is answered.
    if (typeof combat !== "string" || !combat) return undefined;
    const fight = findFight(world, combat);
    if (round && round !== roundOf(fight)) return localize("lapses.roundOver");
    const turn = turnAt(world, combatantIn(fight, actor));
    return turn?.plan || turn?.done ? localize("lapses.declared") : undefined;
  },
  suggest: suggestDeclaration,

  revise(choosing, changed) {
    if (changed === "move") return choicesIn(moveChoices, suggestForNewMove(choosing));
    const move = declaredMove(choosing.choices.move);
    return move ? reviseMove(move, choosing, changed) : {};
  },

  form(choosing) {
    const move = declaredMove(choosing.choices.move);
    return ["move", "intent", ...(move ? moveFields(move, choosing) : [])];
  },

  plan({ world, actor, choices }) {
    const fight = fightToJoin(world, String(choices.combat));
    const turn = fight && turnAt(world, combatantIn(fight, actor));
    const isLate = fight !== undefined && isLocked(fight);
    if (fight && usesOtherTurns(fight)) {
      const changes = turn ? [] : [setInitiative(world, fight, actor, null)];
      return { ...announce(localize("actions.declare.foreign")), changes };
    }
    if (turn?.done === "defended") refuse("defended");
    if (turn?.roll || turn?.done || turn?.awaitsWill) refuse("rolled");
    // The defence hangs on what they had declared when the blow fell.
    if (turn?.plan && isLate && hasBlowPending(world, actor, turn.round)) refuse("blowPending");

    const declaration = declarationOf(choices);
    const move = declaredMove(declaration.move);
    if (move && !move.choices.helpers && uuidsIn(choices.helpers).length > 0) refuse("solo");
    const prepared = move && prepareRoll(world, actor, move, declaration);
    const plan = shownToAnyone<string>(describeDeclaration(world, actor, declaration));
    const joining = fight && !turn ? [joinDeclaring(world, fight, actor, declaration)] : [];
    return {
      facts: { lines: [], plan },
      preview: prepared ? rollPreview(prepared, { notes: [plan] }) : { notes: [localize("about.defend")] },
      warnings: [...(prepared?.warnings ?? []), ...warnIf(isLate, "locked")],
      scores: prepared?.scores,
      secret: turn?.combatant.hidden,
      changes: turn ? [setTurnFlag(turn, "plan", declaration)] : joining,
      // A latecomer has missed the throw of everyone's dice.
      requests: move && isLate ? [request("sorcerer.throw", actor, { round: roundOf(fight) })] : [],
    };
  },

  // A group's card counts its rows by their results.
  cardContent: ({ facts: { lines, plan } }) => ({
    title: localize("actions.declare.name"),
    lines,
    result: plan ? { text: plan, tone: "plain" } : undefined,
  }),
});

/** The combatant is made with the declaration on it, since nothing can be set on one that isn't there yet. */
function joinDeclaring(world: World, fight: CombatDoc, actor: Character, declaration: Declaration): Change {
  const joining = setInitiative(world, fight, actor, null);
  if (joining.kind === "create")
    setValueAt(joining.data, `${roundPath(roundOf(fight))}.plan`, JSON.stringify(declaration));
  return joining;
}
