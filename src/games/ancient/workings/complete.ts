import * as v from "valibot";
import {
  type Choosing,
  type Data,
  defineAction,
  defineConsequence,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  itemsOf,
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
import { availableSchools } from "../spells/schools";
import { localize, refuse } from "../strings";
import { type CompletionChoices, completionOf } from "./completion";
import { isReached, type WorkingOutcome } from "./rules";
import { timeOf, trackOf, type Working } from "./workings";

function workingOf({ actor, choices }: { actor: Character; choices: Data }): Working {
  return ownItem(actor, "ancientWorking", String(choices.item));
}

/** For a choice that only some kinds of Working ask for. */
function whenOutcomeIs(...outcomes: WorkingOutcome[]): (choosing: Choosing<Character>) => boolean {
  return (choosing) => outcomes.includes(workingOf(choosing).system.outcome);
}

/** The actor's own schools for an upgrade, and otherwise those that they lack. */
function schoolsOnOffer(choosing: Choosing<Character>): PackEntry[] {
  const own = itemsOf(choosing.actor, "ancientSchool");
  if (workingOf(choosing).system.outcome === "upgrade") return own;
  return availableSchools(choosing).filter(({ name }) => !own.some((school) => school.name === name));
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
      options: (choosing: Choosing<Character>) =>
        schoolsOnOffer(choosing).map(({ uuid, name }) => ({ value: uuid, label: name })),
      suggest: (choosing: Choosing<Character>) => schoolsOnOffer(choosing)[0]?.uuid,
    }),
    wish: textChoice({ max: 100, half: false, when: whenOutcomeIs("convert", "create") }),
    targets: targetsChoice({ one: true, when: whenOutcomeIs("resurrection") }),
  },
  facts: { ...ITEM_FACTS, text: v.string() },
  async snapshot(situation) {
    const working = workingOf(situation);
    if (working.system.state !== "open") refuse("notOpen");
    if (!isReached(trackOf(working))) refuse("unfinished");
    const { text, warnings } = await completionOf(situation.world, working, situation.choices);
    return { facts: { ...itemFacts(working), text }, warnings };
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
