// What each kind of Working brings about.
import {
  copyOf,
  create,
  findOwnItem,
  isDead,
  logGrowth,
  ownItem,
  request,
  set,
  setAll,
  type World,
} from "../../../engine";
import { asCharacter, type Character, pickedCharacters, type School } from "../characters";
import type { CONCEPTS } from "../reagents/rules";
import { knowsSchool, loadSchool, newlyLearned } from "../spells/schools";
import { localize, refuse, refuseShared, warnIf } from "../strings";
import { makeWonder, mendWonder } from "./crafting";
import { isPermanence, makePermanent } from "./permanence";
import { gradeOf } from "./rules";
import { type Completion, trackOf, type Working } from "./workings";

export interface CompletionChoices {
  school: string;
  /** The reagent that is converted, and the one concept of it that changes, if not all of it does. */
  reagent: string;
  concept: (typeof CONCEPTS)[number] | "all";
  wish: string;
  targets: string[];
  /** The spell that is made permanent, the name of a new wonder, and the one that is mended. */
  lasting: string;
  called: string;
  mended: string;
}

export async function completionOf(world: World, working: Working, choices: CompletionChoices): Promise<Completion> {
  const { school, targets } = choices;
  const actor = asCharacter(working.actor);
  switch (working.system.outcome) {
    case "school":
      return gainSchool(world, actor, working, await loadSchool(world, school));
    case "upgrade":
      return upgradeSchool(world, working, ownItem(actor, "ancientSchool", school || refuse("noUpgrade")));
    case "convert":
    case "create":
      return makeReagent(world, actor, working, choices);
    case "resurrection":
      return callBack(working, pickedCharacters(world, targets)[0] ?? refuseShared("refusals.noTargets"));
    case "craft":
      if (!working.system.repair) return makeWonder(world, actor, working, choices.called);
      return choices.mended ? mendWonder(actor, working, choices.mended) : { text: localize("actions.complete.plain") };
    default:
      if (isPermanence(working) && choices.lasting) return makePermanent(world, actor, working, choices.lasting);
      return { text: localize("actions.complete.plain") };
  }
}

/** Text, "First Circle Working": a new school, once in a story. */
function gainSchool(world: World, actor: Character, working: Working, school: School): Completion {
  const id = world.newId();
  const text = localize("actions.complete.school", { name: school.name });
  return {
    text,
    warnings: [...warnIf(actor.system.learned, "oncePerStory"), ...warnIf(knowsSchool(actor, school), "knownSchool")],
    changes: [
      create("Item", actor, id, newlyLearned(world, school)),
      set(actor, "system.learned", true),
      ...setAll(working, { school: id, schoolName: school.name }),
      logGrowth(world, actor, text),
    ],
  };
}

/** Text, "Upgrading Schools": a Working raises a school to its own Circle, from the one below. */
export function isNextStep(working: Working, school: School): boolean {
  return school.system.circle === trackOf(working).circle - 1;
}

function upgradeSchool(world: World, working: Working, school: School): Completion {
  const { circle } = trackOf(working);
  const isGain = circle > school.system.circle;
  const text = localize(`actions.complete.upgrade.${circle}`, { name: school.name });
  return {
    text,
    warnings: warnIf(!isNextStep(working, school), "wrongStep"),
    changes: isGain
      ? [
          set(school, "system.circle", circle),
          ...setAll(working, { school: school.id, schoolName: school.name }),
          logGrowth(world, asCharacter(working.actor), text),
        ]
      : [],
  };
}

/** Text, "Convert Reagent" and "Create Magic Reagent". */
function makeReagent(world: World, actor: Character, working: Working, choices: CompletionChoices): Completion {
  const { progress, goal } = trackOf(working);
  const name = localize(`grades.${gradeOf(progress - goal)}`, { wish: choices.wish || refuse("noWish") });
  const magical = working.system.outcome === "create";
  const original = findOwnItem(actor, "ancientReagent", choices.reagent);
  const reagent =
    original && !magical && choices.concept !== "all"
      ? copyOf(world, original, { quantity: 1, concepts: { ...original.system.concepts, [choices.concept]: name } })
      : { name, type: "ancientReagent", system: { magical } };
  const made = { name, over: progress - goal };
  return {
    text: original
      ? localize("actions.complete.converted", { ...made, original: original.name })
      : localize("actions.complete.reagent", made),
    changes: [create("Item", actor, world.newId(), reagent)],
  };
}

function callBack(working: Working, corpse: Character): Completion {
  return {
    text: localize("actions.complete.resurrection"),
    warnings: warnIf(!isDead(corpse), "alive"),
    requests: [request("ancient.raise", corpse, { wasDead: isDead(corpse), working: working.uuid })],
  };
}
