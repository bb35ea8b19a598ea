import * as v from "valibot";
import {
  adjust,
  basis,
  type Change,
  type Choosing,
  type Data,
  defineAction,
  defineConsequence,
  type FieldOption,
  isNamedBy,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  itemsOf,
  oneOfChoice,
  only,
  ownItem,
  type PackEntry,
  referenceChoice,
  refTo,
  required,
  set,
  targetsChoice,
  textChoice,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { type Reagent, reagentsOf } from "../reagents/payment";
import { CONCEPTS } from "../reagents/rules";
import { availableSchools } from "../spells/schools";
import { localize, refuse } from "../strings";
import { type CompletionChoices, completionOf, isNextStep } from "./completion";
import { isReached, type WorkingOutcome } from "./rules";
import { isSecretWorking, timeOf, trackOf, type Working } from "./workings";

function workingOf({ actor, choices }: { actor: Character; choices: Data }): Working {
  return ownItem(actor, "ancientWorking", String(choices.item));
}

/** For a choice that only some kinds of Working ask for. */
function whenOutcomeIs(...outcomes: WorkingOutcome[]): (choosing: Choosing<Character>) => boolean {
  return (choosing) => outcomes.includes(workingOf(choosing).system.outcome);
}

type Option = FieldOption & { value: string };

function asOption({ uuid, name }: PackEntry): Option {
  return { value: uuid, label: name };
}

/** The schools that the actor lacks or, for an upgrade, their own. Only one that is due for it comes first. */
function schoolOptions(choosing: Choosing<Character>): Option[] {
  const [own, working] = [itemsOf(choosing.actor, "ancientSchool"), workingOf(choosing)];
  if (working.system.outcome !== "upgrade") {
    return availableSchools(choosing)
      .filter(({ name }) => !own.some((school) => school.name === name))
      .map(asOption);
  }
  const due = own.filter((school) => isNextStep(working, school));
  const first = due.length > 0 ? due.map(asOption) : [{ value: "", label: localize("actions.complete.noneDue") }];
  return [...first, ...own.filter((school) => !due.includes(school)).map(asOption)];
}

function mundaneReagents(actor: Character): Reagent[] {
  return reagentsOf(actor).filter(({ system }) => !system.magical);
}

/** Text, "Create Magic Reagent": it can start from any substance, and not only from a reagent. */
function reagentOptions(choosing: Choosing<Character>): Option[] {
  const own = mundaneReagents(choosing.actor).map(asOption);
  const other = { value: "", label: localize("actions.complete.substance") };
  return workingOf(choosing).system.outcome === "convert" ? own : [other, ...own];
}

/** Text, "Convert Reagent": one of what is converted is gone. */
function useOriginal(actor: Character, { system: { outcome } }: Working, reference: string): Change[] {
  if (outcome !== "convert" && (outcome !== "create" || !reference)) return [];
  const original = mundaneReagents(actor).find((each) => isNamedBy(each, reference)) ?? refuse("nothingToConvert");
  return [adjust(original, "system.quantity", -1)];
}

const bringAbout = defineConsequence(async (world, working: Working, choices: CompletionChoices) => {
  const { changes, requests } = await completionOf(world, working, choices);
  return { changes, requests };
});

/** Makes a Working true, once it has its successes and its time has passed. */
export const complete = defineAction({
  id: "ancient.complete",
  actor: asCharacter,
  choices: {
    item: required(itemChoice()),
    school: referenceChoice({
      half: false,
      when: whenOutcomeIs("school", "upgrade"),
      options: schoolOptions,
      suggest: (choosing: Choosing<Character>) => schoolOptions(choosing)[0]?.value,
    }),
    reagent: referenceChoice({
      half: false,
      when: whenOutcomeIs("convert", "create"),
      options: reagentOptions,
      suggest: (choosing: Choosing<Character>) => reagentOptions(choosing)[0]?.value,
    }),
    concept: oneOfChoice(["all", ...CONCEPTS], { labels: "conversions", half: false, when: whenOutcomeIs("convert") }),
    wish: textChoice({ max: 100, half: false, when: whenOutcomeIs("convert", "create") }),
    targets: targetsChoice({ one: true, when: whenOutcomeIs("resurrection") }),
  },
  facts: { ...ITEM_FACTS, text: v.string() },
  async snapshot(situation) {
    const working = workingOf(situation);
    if (working.system.state !== "open") refuse("notOpen");
    if (!isReached(trackOf(working))) refuse("unfinished");
    const { text, warnings } = await completionOf(situation.world, working, situation.choices);
    return {
      facts: { ...itemFacts(working), text },
      secret: isSecretWorking(working),
      spends: useOriginal(situation.actor, working, situation.choices.reagent),
      builtOn: [
        basis(working),
        ...(working.system.outcome === "school" ? [basis(situation.actor, "system.learned")] : []),
      ],
      warnings,
    };
  },
  preview: ({ facts, ...situation }) => ({
    heading: { text: facts.name, img: facts.img },
    notes: [facts.text, localize("actions.complete.time", { time: timeOf(workingOf(situation)) })],
  }),
  judge: () => "done",
  resolve({ choices, facts }) {
    const working = refTo<Working>(facts.uuid);
    return { changes: [set(working, "system.state", "done"), bringAbout(working, choices)] };
  },
  cardContent: ({ actor, facts: { uuid, name, img, text } }) => ({
    title: name,
    img,
    about: only(thoseWhoKnow(actor), uuid),
    result: { text: localize("states.done"), tone: "good" },
    lines: [only(thoseWhoKnow(actor), text)],
  }),
});
