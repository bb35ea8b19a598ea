// What each kind of Working brings about.
import { type ActionRequest, type Change, create, isDead, ownItem, request, set, type World } from "../../../engine";
import { asCharacter, type Character, pickedCharacters, type School } from "../characters";
import { circleName } from "../spells/rules";
import { loadSchool, newlyLearned } from "../spells/schools";
import { localize, refuse, refuseShared, warnIf } from "../strings";
import { gradeOf } from "./rules";
import { trackOf, type Working } from "./workings";

export interface CompletionChoices {
  school: string;
  wish: string;
  targets: string[];
}

interface Completion {
  /** In words, for the dialog and the card. */
  text: string;
  warnings?: string[];
  changes?: Change[];
  requests?: ActionRequest[];
}

export async function completionOf(
  world: World,
  working: Working,
  { school, wish, targets }: CompletionChoices,
): Promise<Completion> {
  const actor = asCharacter(working.actor);
  switch (working.system.outcome) {
    case "school":
      return gainSchool(world, actor, await loadSchool(world, school));
    case "upgrade":
      return upgradeSchool(ownItem(actor, "ancientSchool", school), trackOf(working).circle);
    case "convert":
    case "create":
      return makeReagent(world, actor, working, wish || refuse("noWish"));
    case "resurrection":
      return callBack(pickedCharacters(world, targets)[0] ?? refuseShared("refusals.noTargets"));
    default:
      return { text: localize("actions.complete.plain") };
  }
}

/** Text, "First Circle Working": a new school, once in a story. */
function gainSchool(world: World, actor: Character, school: School): Completion {
  return {
    text: localize("actions.complete.school", { name: school.name }),
    warnings: warnIf(actor.system.learned, "oncePerStory"),
    changes: [create("Item", actor, world.newId(), newlyLearned(world, school)), set(actor, "system.learned", true)],
  };
}

/** Text, "Upgrading Schools": a Working raises a school to its own Circle, from the one below. */
function upgradeSchool(school: School, circle: number): Completion {
  return {
    text: localize("actions.complete.upgrade", { name: school.name, circle: circleName(circle) }),
    warnings: warnIf(school.system.circle !== circle - 1, "wrongStep"),
    changes: [set(school, "system.circle", Math.max(circle, school.system.circle))],
  };
}

/** Text, "Convert Reagent" and "Create Magic Reagent". */
function makeReagent(world: World, actor: Character, working: Working, wish: string): Completion {
  const { progress, goal } = trackOf(working);
  const name = localize(`grades.${gradeOf(progress - goal)}`, { wish });
  const reagent = { name, type: "ancientReagent", system: { magical: working.system.outcome === "create" } };
  return {
    text: localize("actions.complete.reagent", { name, over: progress - goal }),
    changes: [create("Item", actor, world.newId(), reagent)],
  };
}

function callBack(corpse: Character): Completion {
  return {
    text: localize("actions.complete.resurrection"),
    warnings: warnIf(!isDead(corpse), "alive"),
    requests: [request("ancient.raise", corpse)],
  };
}
