import * as v from "valibot";
import { dice, total } from "../../dice";
import { actionName, type AnyAction, type Basis, defineAction, type None, stringsKey } from "../actions/action";
import type { ChoiceTable, Chosen } from "../actions/choice";
import type { Change } from "../changes/change";
import { defineConsequence } from "../changes/outcome";
import { combatChoice } from "../choices/values";
import { combatantIn, encounterIfNone, fightIfAny, findFight, setInitiative } from "../fights/fights";
import { localize, localizeIfAny } from "../text/localize";
import { refuse } from "../text/refusal";
import { only } from "../visibility/restricted";
import { thoseWhoKnow } from "../visibility/visibility";
import type { ActorDoc, Ref } from "../world/documents";

/** How quick someone is. */
export interface Quickness {
  bonus: number;
  /** A fraction that settles ties, and that the card leaves out. */
  tiebreak?: number;
  /** The numbers that it hangs on. */
  scores?: Basis[];
}

interface Initiative<Character, Choices extends ChoiceTable> {
  id: string;
  actor: (actor: ActorDoc | null) => Character;
  choices?: Choices;
  /** The size of the die that is added. With none, characters act on their bonus alone. */
  die?: number;
  /** How many of that die, if not one. */
  count?: number;
  speed(actor: Character, choices: Chosen<Choices>): Quickness;
  /** What else the character keeps from it. */
  remember?(actor: Ref<Character & ActorDoc>, choices: Chosen<Choices>): Change[];
}

/** Puts someone in the turn order of a fight, which they join if need be, with or without a token. */
export const placeInOrder = defineConsequence((world, actor: ActorDoc, combat: string, initiative: number) => ({
  changes: [setInitiative(world, findFight(world, combat), actor, initiative)],
}));

/**
 * The action that a game's `initiative` names. Among its strings, `result` has the `total`. It can also have a `note`
 * for the dialog, `rolledAlready` for a warning, and `plus` to say what the `bonus` was.
 */
export function defineInitiative<Character extends ActorDoc, Choices extends ChoiceTable = None>(
  initiative: Initiative<Character, Choices>,
): AnyAction;
export function defineInitiative(initiative: Initiative<ActorDoc, ChoiceTable>): AnyAction {
  const { id, die, count = 1 } = initiative;
  const strings = stringsKey(id);
  return defineAction({
    id,
    passive: true,
    actor: initiative.actor,
    choices: { ...initiative.choices, combat: combatChoice() },
    facts: { bonus: v.number(), tiebreak: v.number(), hidden: v.boolean() },
    verdicts: "number",
    lapses: ({ world }) => (world.all("Combat").length === 0 ? localize("lapses.noFight") : undefined),
    prerequisites: encounterIfNone,
    snapshot({ world, actor, choices }) {
      const fight = fightIfAny(world, choices.combat);
      if (!fight && !world.hasActiveGm) refuse("refusals.noGm");
      const hasRolled = fight && typeof combatantIn(fight, actor)?.initiative === "number";
      const { bonus, tiebreak = 0, scores } = initiative.speed(actor, choices);
      return {
        facts: { bonus, tiebreak, hidden: !actor.hasPlayerOwner },
        scores,
        warnings: hasRolled ? localizeIfAny(`${strings}.rolledAlready`) : [],
      };
    },
    preview: ({ facts }) => ({
      spread: die ? { label: actionName(id), dice: dice(count, die, facts.bonus) } : undefined,
      notes: localizeIfAny(`${strings}.note`),
    }),
    dice: ({ facts }) => (die ? { dice: dice(count, die, facts.bonus), hidden: facts.hidden } : undefined),
    judge: ({ facts, faces }) => total(faces, facts.bonus),
    resolve: ({ actor, choices, facts, verdict }) => ({
      changes: [
        placeInOrder(actor, choices.combat, verdict + facts.tiebreak),
        ...(initiative.remember?.(actor, choices) ?? []),
      ],
    }),
    cardContent: ({ actor, facts, verdict }) => ({
      title: actionName(id),
      // The total less the die would give the score away.
      dice: only(thoseWhoKnow(actor), undefined, []),
      reckoning: only(thoseWhoKnow(actor), localizeIfAny(`${strings}.plus`, { bonus: facts.bonus })[0]),
      result: { text: localize(`${strings}.result`, { total: verdict }), tone: "plain" },
    }),
  });
}
