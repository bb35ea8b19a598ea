import * as v from "valibot";
import { defineAction, type Outcome, type Parsed } from "../../../core/actions/action";
import { idChoice, targetsChoice, textChoice, tickChoice } from "../../../core/actions/choices";
import { itemsOf, ownItem } from "../../../core/items";
import { adjust, create, set, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import { copyOf } from "../../../core/sheets/drop";
import type { Option } from "../../../core/sheets/fields";
import { DEAD } from "../../../core/statuses";
import { asCharacter, type Character, INCAPACITATED, loadSchool, picked, schoolIndex, whoField } from "../characters";
import { gradeOf, isReached } from "../rules/workings";
import { named, namedFacts } from "../spells";
import { deny, fullWidth, say, selectField, textField, warnIf } from "../words";
import { timeOf, trackOf, type Working } from "../workings";
import { healthOf } from "./harm";
import { ask } from "./requests";

const choices = { item: v.string(), school: idChoice, wish: v.optional(textChoice(100), ""), targets: targetsChoice };

function schoolOptions(actor: Character, { system }: Working): Option[] {
  const own = itemsOf(actor, "ancientSchool");
  const unknown = schoolIndex().filter(({ name }) => !own.some((school) => school.name === name));
  return (system.outcome === "upgrade" ? own : unknown).map(({ uuid, name }) => ({ value: uuid, label: name }));
}

/** What the Working brings about, in words and in changes. */
async function fruitOf(
  actor: Character,
  working: Working,
  { school, wish, targets }: Parsed<typeof choices>,
): Promise<Outcome<never> & { text: string; warnings?: string[] }> {
  const { outcome } = working.system;
  const { circle, progress, goal } = trackOf(working);
  if (outcome === "school") {
    const learned = await loadSchool(school);
    return {
      text: say("actions.complete.school", { name: learned.name }),
      changes: [create("Item", actor, copyOf(learned, { circle: 0 })), set(actor, "system.learned", true)],
      warnings: warnIf(actor.system.learned, "oncePerStory"),
    };
  }
  if (outcome === "upgrade") {
    const upgraded = ownItem(actor, "ancientSchool", school);
    return {
      text: say("actions.complete.upgrade", { name: upgraded.name, circle: say(`circles.${circle}`) }),
      changes: [set(upgraded, "system.circle", Math.max(circle, upgraded.system.circle))],
      warnings: warnIf(upgraded.system.circle !== circle - 1, "wrongStep"),
    };
  }
  if (outcome === "convert" || outcome === "create") {
    const grade = gradeOf(progress - goal);
    const name = say(`grades.${grade}`, { wish: wish || deny("noWish") });
    return {
      text: say("actions.complete.reagent", { name, over: progress - goal }),
      changes: [create("Item", actor, { name, type: "ancientReagent", system: { magical: outcome === "create" } })],
    };
  }
  if (outcome !== "resurrection") return { text: say("actions.complete.plain") };
  const [corpse = refuse("refusals.noTargets")] = picked(targets);
  return {
    text: say("actions.complete.resurrection"),
    requests: [ask("raise", corpse)],
    warnings: warnIf(!corpse.statuses.has(DEAD), "alive"),
  };
}

/** Makes a Working true, once it has its successes and its time has passed. */
export const complete = defineAction({
  id: "ancient.complete",
  choices,
  facts: { ...namedFacts, text: v.string() },
  subject: asCharacter,
  suggest(actor, { item }) {
    const [first] = schoolOptions(actor, ownItem(actor, "ancientWorking", String(item)));
    return { school: String(first?.value ?? "") };
  },
  form(actor, { item, targets }) {
    const working = ownItem(actor, "ancientWorking", item);
    const [school, wish] = [[selectField("school", schoolOptions(actor, working))], [textField("wish")]];
    const fields = {
      school,
      upgrade: school,
      convert: wish,
      create: wish,
      resurrection: [whoField(targets, { many: false })],
      plain: [],
      craft: [],
    };
    return fullWidth(fields[working.system.outcome]);
  },
  async prepare(actor, chosen, earlier) {
    const working = ownItem(actor, "ancientWorking", chosen.item);
    if (!earlier && working.system.state !== "open") deny("notOpen");
    if (!isReached(trackOf(working))) deny("unfinished");
    const { text, warnings, changes = [], requests } = await fruitOf(actor, working, chosen);
    return {
      facts: { ...named(working), text },
      forecast: {
        heading: { text: working.name, img: working.img },
        notes: [text, say("actions.complete.time", { time: timeOf(working) })],
        warnings,
      },
      judge: () => "done",
      resolve: () => ({ changes: [set(working, "system.state", "done"), ...changes], requests }),
    };
  },
  tell: ({ facts: { uuid, name, img, text }, insider }) => ({
    title: name,
    img,
    about: insider ? uuid : undefined,
    result: { text: say("states.done"), tone: "good" },
    lines: insider ? [text] : [],
  }),
});

/** The end of a Resurrection, which the GM confirms. It costs a dot of Stamina, and fails on the last one. */
export const raise = defineAction({
  id: "ancient.raise",
  gmOnly: true,
  followUp: true,
  choices: { mortal: tickChoice },
  facts: {},
  verdicts: ["raised", "failed"],
  subject: asCharacter,
  prepare: (actor, { mortal }) => ({
    facts: {},
    judge: () => (storedNumber(actor, "system.attributes.stamina") > 1 ? "raised" : "failed"),
    resolve(verdict) {
      if (verdict === "failed") return {};
      const changes = [
        adjust(actor, "system.attributes.stamina", -1),
        adjust(actor, "system.health.value", -healthOf(actor).value),
        setStatus(actor, DEAD, false),
        setStatus(actor, INCAPACITATED, true),
      ];
      return { changes: mortal ? [...changes, set(actor, "system.nature", "mundane")] : changes };
    },
  }),
  prompt(actor) {
    const answers = [true, false].map((mortal) => ({
      label: say(`actions.raise.${mortal ? "mortal" : "confirm"}`),
      choices: { mortal },
    }));
    const isExalted = actor.type === "ancientSorcerer" || actor.system.kind !== "other";
    return { text: say("actions.raise.name"), answers: isExalted ? answers : answers.slice(1) };
  },
  tell: ({ verdict }) => ({
    title: say("actions.raise.name"),
    result: { text: say(`actions.raise.${verdict}`), tone: verdict === "raised" ? "good" : "bad" },
  }),
});
