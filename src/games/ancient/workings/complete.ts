import * as v from "valibot";
import {
  adjust,
  basis,
  CARRIED_FACT,
  carriedBy,
  CarriedCondition,
  carriedInUse,
  carriedRows,
  type Change,
  type Choice,
  type Choosing,
  conditionRequests,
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
  QUANTITY,
  referenceChoice,
  refTo,
  required,
  set,
  targetsChoice,
  textChoice,
  thoseWhoKnow,
  triggeredBy,
} from "../../../engine";
import { asCharacter, type Character, type Spell, type Wonder } from "../characters";
import { type Reagent, reagentsOf } from "../reagents/payment";
import { CONCEPTS } from "../reagents/rules";
import { broughtBy } from "../spells/carried";
import { availableSchools, knowsSchool } from "../spells/schools";
import { deedLine, localize, refuse } from "../strings";
import { type CompletionChoices, completionOf, isNextStep } from "./completion";
import { brokenWonders } from "./crafting";
import { isGiftOnCardAlone } from "./gifts";
import { fleetingSpells, isPermanence } from "./permanence";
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
      .filter((school) => !knowsSchool(choosing.actor, school))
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
  return [adjust(original, QUANTITY, -1)];
}

/** What a crafting project carries is for its wonder. */
function carriedToPeople(working: Working): CarriedCondition[] | undefined {
  return working.system.outcome === "craft" ? undefined : carriedInUse(working);
}

function reachesOthers(choosing: Choosing<Character>): boolean {
  const working = workingOf(choosing);
  return (
    working.system.outcome === "resurrection" ||
    carriedToPeople(working)?.some(({ trigger }) => trigger === "targets") === true
  );
}

function isCraft(choosing: Choosing<Character>, repair: boolean): boolean {
  const { system } = workingOf(choosing);
  return system.outcome === "craft" && system.repair === repair;
}

/** One of these things, by default the first that is the actor's own, or else something that no sheet has. */
function thingChoice(
  things: (choosing: Choosing<Character>) => (Spell | Wonder)[],
  when: (choosing: Choosing<Character>) => boolean,
): Choice<string> {
  return referenceChoice({
    half: false,
    when,
    options: (choosing: Choosing<Character>) => [
      ...things(choosing).map(asOption),
      { value: "", label: localize("actions.complete.other") },
    ],
    suggest: (choosing: Choosing<Character>) =>
      when(choosing) ? things(choosing).find(({ actor }) => actor?.uuid === choosing.actor.uuid)?.uuid : undefined,
  });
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
    lasting: thingChoice(
      ({ world, actor }) => fleetingSpells(world, actor),
      (choosing) => isPermanence(workingOf(choosing)),
    ),
    mended: thingChoice(
      ({ actor }) => brokenWonders(actor),
      (choosing) => isCraft(choosing, true),
    ),
    called: textChoice({ max: 100, half: false, when: (choosing: Choosing<Character>) => isCraft(choosing, false) }),
    targets: {
      ...targetsChoice({ when: reachesOthers }),
      control: (choosing: Choosing<Character>, value: unknown) =>
        targetsChoice({ one: whenOutcomeIs("resurrection")(choosing) }).control?.(choosing, value),
    },
  },
  facts: { ...ITEM_FACTS, text: v.string(), outcome: v.optional(v.string()), carried: CARRIED_FACT },
  async snapshot(situation) {
    const working = workingOf(situation);
    if (working.system.state !== "open") refuse("notOpen");
    if (!isReached(trackOf(working))) refuse("unfinished");
    const { text, warnings, secret, builtOn = [] } = await completionOf(situation.world, working, situation.choices);
    return {
      facts: { ...itemFacts(working), text, outcome: working.system.outcome, carried: carriedToPeople(working) },
      secret: secret || isSecretWorking(working),
      spends: useOriginal(situation.actor, working, situation.choices.reagent),
      builtOn: [
        basis(working),
        ...builtOn,
        ...(working.system.outcome === "school" ? [basis(situation.actor, "system.learned")] : []),
      ],
      warnings,
    };
  },
  preview: ({ facts, ...situation }) => ({
    heading: { text: facts.name, img: facts.img },
    rows: carriedRows("ancient", carriedBy(workingOf(situation))),
    notes: [facts.text, localize("actions.complete.time", { time: timeOf(workingOf(situation)) })],
  }),
  judge: () => "done",
  resolve({ actor, choices, facts }) {
    const working = refTo<Working>(facts.uuid);
    const pending = broughtBy(actor, { ...facts, isLasting: true });
    return {
      changes: [set(working, "system.state", "done"), bringAbout(working, choices)],
      requests: [
        ...conditionRequests(actor, triggeredBy(pending, "user")),
        ...choices.targets.flatMap((uuid) => conditionRequests({ uuid }, triggeredBy(pending, "targets"))),
      ],
    };
  },
  cardContent: ({ world, actor, facts: { uuid, name, img, text, outcome } }) => ({
    title: name,
    img,
    about: only(thoseWhoKnow(actor), uuid),
    result: { text: localize("states.done"), tone: "good" },
    lines: [only(thoseWhoKnow(actor), text)],
    deed: only(thoseWhoKnow(actor), outcome === "school" || outcome === "upgrade" ? "learned" : "won", "won"),
    summary: outcome && outcome !== "plain" ? only(thoseWhoKnow(actor), deedLine(actor, text)) : undefined,
    isPending: isGiftOnCardAlone(world, uuid),
  }),
});
