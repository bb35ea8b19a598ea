import {
  type AnyAction,
  carriedRows,
  type Data,
  defineAction,
  findActor,
  type Prompt,
  type World,
} from "../../../engine";
import { asCharacter, nameOf, pickedCharacters, whyAbsent } from "../characters";
import type { Opening } from "../pools/opening";
import { chosenPart } from "../pools/side";
import { localize, warnIf } from "../strings";
import { turnOf } from "../turns/turns";
import {
  judgeRoller,
  obstacleIn,
  rollerContent,
  rollerDice,
  rollerFacts,
  rollerFactsOf,
  rollerOutcome,
} from "./first-step";
import { moveFields, reviseMove } from "./form";
import { checkHasTarget, opponentIn, opponentOrDiceChoices, uuidsIn } from "./opponent";
import { obstacleOutcome } from "./outcome";
import { prepareRoll, rollHeading, rollNotes, rollPreview } from "./prepare";
import { checkRoll, choicesIn, type Move, rollOfKind, type RollRules } from "./rules";

/** The action `sorcerer.<verb>`, which makes a move at once. */
export function moveAction(move: Move): AnyAction {
  const id = `sorcerer.${move.verb}`;
  return defineAction({
    id,
    passive: move.passive,
    actor: asCharacter,
    choices: move.choices,
    facts: rollerFacts,
    verdicts: "signed",
    wide: true,
    form: (choosing) => moveFields(move, choosing),
    revise: (choosing, changed) => reviseMove(move, choosing, changed),
    amend: () => ["boon"],

    check({ world, actor, choices }) {
      opponentIn(world, actor, move.rollFor(world, actor, choices), choices);
    },

    lapses({ world, actor, choices }) {
      const roll = move.rollFor(world, actor, choices);
      const [target] = pickedCharacters(world, uuidsIn(choices.targets));
      const rolling = { world, actor, target, choices: choicesIn(roll.choices, choices) };
      checkRoll(roll, rolling);
      // A GM can ask several for one score, which not all of them have.
      if (typeof choices.score === "string") chosenPart(world, actor, choices.score);
      return whyAbsent(actor) ?? roll.lapses?.(rolling);
    },

    snapshot({ world, actor, choices }) {
      const { roll, rolling, opening, obstacle, spends, builtOn, scores, warnings } = prepareRoll(
        world,
        actor,
        move,
        choices,
      );
      const isOutOfRound = !roll.isTest && !roll.takesNoTurn && turnOf(world, actor)?.combatant.parent.started;
      const facts = rollerFactsOf(roll, rolling, opening, obstacle);
      return {
        facts,
        scores: facts.noDice && !obstacle ? [] : scores,
        spends,
        builtOn,
        warnings: [...warnings, ...warnIf(isOutOfRound, "undeclared")],
      };
    },

    preview({ world, actor, choices, facts }) {
      const prepared = prepareRoll(world, actor, move, choices);
      const heading = rollHeading(prepared);
      const needsNoRoll = facts.noDice && !prepared.obstacle;
      const rows = carriedRows("sorcerer", facts.opening.brings);
      return needsNoRoll
        ? { heading, rows, notes: [...rollNotes(prepared), localize("odds.none")] }
        : rollPreview(prepared, { heading });
    },

    dice: rollerDice,
    judge: judgeRoller,

    resolve(step) {
      const roll = rollOfKind(move.rolls, step.facts.opening.kind);
      const opening = withPresentTarget(roll, step.facts.opening, step.choices);
      const obstacle = obstacleIn(step.facts);
      const outcome = obstacle
        ? obstacleOutcome(obstacle, opening, { action: id, choices: step.choices })
        : rollerOutcome(roll, { ...step, facts: { ...step.facts, opening } });
      return { ...outcome, facts: { ...outcome.facts, opening } };
    },

    prompt: ({ world, choices }) => movePrompt(world, move, choices),
    cardContent: (step) => rollerContent(rollOfKind(move.rolls, step.facts.opening.kind), step),
  });
}

/** A GM can overrule whom a roll was aimed at, and its target may have been deleted. */
function withPresentTarget(roll: RollRules, opening: Opening, choices: Data): Opening {
  if (!opening.target) return opening;
  const [target = ""] = uuidsIn(choices.targets);
  checkHasTarget(roll, target !== "");
  if (target === opening.target) return opening;
  // What it noted of its first target isn't true of this one.
  const { moment, absent = [], ...rest } = opening;
  return { ...rest, target, absent: [...absent, "target"] };
}

function movePrompt(world: World, move: Move, choices: Data): Prompt {
  const usual = [{ label: localize(`actions.${move.verb}.confirm`) }, { label: localize("more"), opensDialog: true }];
  const { name = localize(`actions.${move.verb}.name`), answers = usual } = move.prompt?.(choices) ?? {};
  return { text: withOpposition(world, name, choices), answers };
}

function withOpposition(world: World, action: string, choices: Data): string {
  const { targets, against } = choicesIn(opponentOrDiceChoices, choices);
  const target = findActor(world, targets[0]);
  if (target) return localize("asked.against", { action, name: nameOf(world, target) });
  return against > 0 ? localize("asked.againstDice", { action, count: against }) : action;
}
