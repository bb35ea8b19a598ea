import {
  combatantsOf,
  defineAction,
  defineConsequence,
  noteOccasion,
  refTo,
  remove,
  type World,
} from "../../../engine";
import { type Character, findCharacter, grappleWarnings, othersChoice } from "../characters";
import { approachChoices } from "../rolling/choices";
import {
  challenge,
  checkOneOpponent,
  opposedContent,
  opposedPreview,
  opposedRoll,
  opposedSnapshot,
} from "../rolling/opposed";
import { attributeDice, rolledTotal } from "../rolling/rolls";
import { type StakeRules, whyParted } from "../rolling/stakes";
import { localize, told } from "../strings";
import { disengage } from "./grapples";

const leaveFight = defineConsequence((world, actor: Character) => {
  const places = combatantsOf(world, actor).slice(0, 1);
  return { changes: [...disengage(world, actor), noteOccasion(actor, "system.flightIds"), ...places.map(remove)] };
});

/** A foe's flight is the party's win. */
function flight(world: World, uuid: string, name: string): ReturnType<typeof told> {
  return told(findCharacter(world, uuid)?.hasPlayerOwner ? "lost" : "won", "fled", { name });
}

function isChased({ choices }: { choices: { targets: string[] } }): boolean {
  return choices.targets.length > 0;
}

/** Text, "Fighting": a side that has had enough may Flee. Our ruling: that takes a roll only if someone gives chase. */
export const flee = defineAction({
  ...opposedRoll("flee"),
  // It has tick boxes though it takes only one pursuer, so that none can be picked.
  choices: { ...approachChoices("nerve"), targets: othersChoice({ label: "fields.pursuer" }) },

  check(fleeing) {
    if (isChased(fleeing)) checkOneOpponent(fleeing);
  },

  snapshot(fleeing) {
    const { facts, scores } = opposedSnapshot("flee", fleeing);
    return { facts, scores: isChased(fleeing) ? scores : [], warnings: grappleWarnings(fleeing.actor) };
  },

  preview(fleeing) {
    const notes = [localize("actions.flee.note")];
    return isChased(fleeing) ? opposedPreview("flee", fleeing, notes) : { notes };
  },

  dice: (attempt) => (isChased(attempt) ? attributeDice(attempt.facts) : undefined),

  judge: (thrown) => (isChased(thrown) ? rolledTotal(thrown) : 0),

  resolve: (step) => (isChased(step) ? challenge("flee", step) : { changes: [leaveFight(step.actor)] }),

  cardContent(step) {
    const content = opposedContent("flee", step);
    if (step.faces.length > 0) return content;
    return {
      ...content,
      result: { text: localize("actions.flee.gone"), tone: "plain" },
      ...flight(step.world, step.actor.uuid, step.actor.name),
    };
  },
});

export const fleeStakes: StakeRules = {
  won: ({ actor }) => ({ changes: [leaveFight(refTo<Character>(actor))] }),
  lapses: whyParted,
  deed: (world, { actor }, name, isWon) => (isWon ? flight(world, actor, name) : {}),
};
