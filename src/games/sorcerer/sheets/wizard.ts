// Making a sorcerer, which ends with their first demon, and making a demon by itself.
import * as v from "valibot";
import { MAX_DICE } from "../../../dice";
import { type ChoiceTable, type Data, type Field, fieldBuilders, type FieldOption, schemasOf } from "../../../engine";
import { world } from "../../../foundry";
import { anyOf, drawFrom, summaryOf, Wizard, type WizardPlan, type WizardStep } from "../../../ui";
import { asSorcerer } from "../characters";
import { ABILITIES, DEFAULT_ABILITY, DEMON_TYPES, demonFaults, desiresOf, type Effect } from "../demons/rules";
import { type CreationChoices, creationChoices } from "../growth/create";
import { isUnplayed } from "../growth/fresh-start";
import { demonChoices, loadAbility, newDemonEffects, newDemonScores } from "../growth/new-demon";
import { PLAIN_SCORE, pointsToSpend, startingHumanity } from "../growth/rules";
import { SCORES } from "../scores";
import { isInPlay } from "../setting/options";
import { labelOf, localize, optionsOf, orNone, refuse, warnIf } from "../strings";
import { originsInPlay } from "./parts";

const { wholeField, textField, toggleField, selectField, pickField } = fieldBuilders("sorcerer");

/** These start blank, so that "Random character" knows to fill them in. */
const BLANK: readonly string[] = [...SCORES, "type"];

/** A value that the action would refuse starts again. */
function draftOf(choices: ChoiceTable): v.GenericSchema<unknown, Data> {
  const entries = Object.entries(choices).map(([name, { schema }]) => {
    const usual: unknown = BLANK.includes(name) ? "" : v.parse(schema, undefined);
    const isUsable = (value: unknown): boolean => value !== undefined && v.is(schema, value);
    return [name, v.fallback(v.custom<unknown>(isUsable), () => usual)] as const;
  });
  return v.object(Object.fromEntries(entries));
}

function withoutBlanks(draft: Data): Data {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
}

function readDraft(draft: Data): CreationChoices {
  const parsed = v.safeParse(v.object(schemasOf(creationChoices)), withoutBlanks(draft));
  return parsed.typed ? parsed.output : refuse("badDraft");
}

/** One row from each of these tables of the compendium, which are named after the choices that they fill. */
async function drawFromTables(names: readonly string[], twice: (name: string) => boolean = () => false): Promise<Data> {
  const rows = names.map(async (name) => {
    const draw = async (): Promise<unknown> =>
      (await drawFrom(`Compendium.sorceries.sorcerer-tables.RollTable.${name.padEnd(16, "0")}`)).name;
    const picked = new Set([await draw()]);
    for (let tries = 0; twice(name) && picked.size < 2 && tries < 9; tries++) picked.add(await draw());
    return [name, [...picked].join(", ")] as const;
  });
  return Object.fromEntries(await Promise.all(rows));
}

function scoreField(name: string): Field {
  return wholeField(name, { min: 1, max: MAX_DICE, half: true });
}

const DESCRIPTORS = SCORES.map((id) => `${id}Is`);

const scores: WizardStep<Data> = {
  id: "scores",
  fills: [...SCORES, ...DESCRIPTORS],
  async page(draft) {
    const choices = readDraft(draft);
    const complete = SCORES.every((id) => draft[id] !== "");
    const { stamina, will, lore, traded, capped } = choices;
    const [spent, points] = [stamina + will + lore, pointsToSpend(traded, capped)];
    const lacksSecond = SCORES.find((id) => choices[id] > PLAIN_SCORE && !choices[`${id}Is`].includes(","));
    const humanity = startingHumanity(stamina, will, traded);
    const hint = complete ? localize("wizard.scores.humanity", { humanity }) : "";
    return {
      fields: [
        ...SCORES.flatMap((id) => [scoreField(id), textField(`${id}Is`)]),
        selectField("coverFrom", optionsOf("fields", ["will", "stamina"]), { half: false, hint }),
        ...(isInPlay(world, "sword")
          ? [toggleField("naive"), toggleField("capped"), wholeField("traded", { max: MAX_DICE })]
          : []),
      ],
      complete,
      warnings: [
        ...warnIf(complete && spent !== points, "points", { spent, points }),
        ...warnIf(lacksSecond, "descriptors", { score: labelOf(lacksSecond ?? "") }),
      ],
    };
  },
  async randomise(draft) {
    const { traded, capped } = readDraft(draft);
    // Scores that have been typed stay, unless all have.
    const blank = SCORES.filter((id) => draft[id] === "");
    const free = blank.length > 0 ? blank : SCORES;
    const rolled = Object.fromEntries(SCORES.map((id) => [id, free.includes(id) ? 1 : Number(draft[id])]));
    const points = Math.min(MAX_DICE, pointsToSpend(traded, capped));
    for (let left = Object.values(rolled).reduce((rest, each) => rest - each, points); left > 0; left--) {
      const id = anyOf(free) ?? "will";
      rolled[id] = (rolled[id] ?? 0) + 1;
    }
    return {
      ...rolled,
      ...(await drawFromTables(DESCRIPTORS, (name) => (rolled[name.slice(0, -2)] ?? 0) > PLAIN_SCORE)),
    };
  },
};

const LIFE = ["name", "coverIs", "priceIs", "telltale", "kicker"];

const life: WizardStep<Data> = {
  id: "life",
  fills: LIFE,
  page: async (draft) => ({
    fields: LIFE.map((name) => textField(name, { long: name === "kicker" })),
    complete: readDraft(draft).name !== "",
  }),
  randomise: () => drawFromTables(LIFE),
};

const NATURE = ["demonName", "demonTelltale", "desire", "need"];

/** One that was drawn from the table, or typed in an older draft, stays among the options. */
function desireField(draft: Data): Field {
  const names = new Set([...desiresOf(draft.origin), readDraft(draft).desire].filter(Boolean));
  return selectField("desire", orNone([...names].map((value) => ({ value, label: value }))));
}

const nature: WizardStep<Data> = {
  id: "demon",
  fills: [...NATURE, "type"],
  async page(draft) {
    const options = DEMON_TYPES.map((value) => ({
      value,
      label: localize(`types.${value}`),
      hint: localize(`typeHints.${value}`),
    }));
    const origins = originsInPlay(draft.origin);
    return {
      fields: [
        ...NATURE.map((name) => (name === "desire" ? desireField(draft) : textField(name))),
        { type: "choice", name: "type", label: labelOf("type"), options, stacked: true },
        ...(origins.length > 1 ? [selectField("origin", optionsOf("origins", origins))] : []),
      ],
      complete: draft.type !== "" && readDraft(draft).demonName !== "",
    };
  },
  randomise: async () => ({ ...(await drawFromTables(NATURE)), type: anyOf(DEMON_TYPES) }),
};

async function abilityOption(value: Effect): Promise<FieldOption> {
  return { value, label: localize(`abilities.${value}`), hint: summaryOf(await loadAbility(world, value)) };
}

const powers: WizardStep<Data> = {
  id: "powers",
  fills: ["abilities", "conferred"],
  async page(draft) {
    const choices = readDraft(draft);
    const [effects, demonScores] = [newDemonEffects(choices), newDemonScores(choices)];
    const free = DEFAULT_ABILITY[choices.type];
    return {
      fields: [
        pickField("abilities", await Promise.all(ABILITIES.filter((id) => id !== free).map(abilityOption)), {
          hint: localize("wizard.powers.free", { ability: localize(`abilities.${free}`) }),
        }),
        pickField("conferred", optionsOf("abilities", effects)),
        toggleField("quick", choices.quick ? { hint: localize("wizard.powers.quick", { ...demonScores }) } : {}),
        ...(choices.quick ? [] : ["demonStamina", "demonLore", "demonWill", "power"].map(scoreField)),
        ...("bindWith" in draft ? [selectField("bindWith", optionsOf("fields", SCORES))] : []),
      ],
      complete: true,
      warnings: demonFaults(demonScores, effects.length).map((rule) => localize(`faults.${rule}`)),
    };
  },
  async randomise(draft) {
    const { type } = readDraft(draft);
    const free = DEFAULT_ABILITY[type];
    const fitting = ABILITIES.filter((id) => id !== free && (id !== "hop" || type === "possessor"));
    const abilities = [...new Set([anyOf(fitting), anyOf(fitting), anyOf(fitting)])];
    return {
      abilities,
      conferred: type === "object" || type === "parasite" ? [free, ...abilities] : abilities.slice(0, 1),
    };
  },
};

export const wizard: WizardPlan<Data> = {
  game: "sorcerer",
  action: "sorcerer.create",
  width: 680,
  // It makes a demon too.
  needsGm: true,
  draft: draftOf(creationChoices),
  steps: [scores, life, nature, powers],
  start(actor) {
    const { coverIs, priceIs, telltale, kicker } = asSorcerer(actor).system;
    return { coverIs, priceIs, telltale, kicker };
  },
  finish: (draft) => ({ choices: withoutBlanks(draft) }),
  warning: (actor) => warnIf(!isUnplayed(world, asSorcerer(actor)), "replaces", { name: actor.name })[0],
};

const demonWizard: WizardPlan<Data> = {
  ...wizard,
  id: "builder",
  action: "sorcerer.createDemon",
  draft: draftOf(demonChoices),
  steps: [nature, powers],
  finish: (draft) => ({ choices: { ...withoutBlanks(draft), known: !game.user.isGM } }),
};

export function openBuilder(): Promise<void> {
  return Wizard.open(demonWizard, null);
}
