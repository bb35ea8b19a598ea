// Making a sorcerer, which ends with their first demon, and making a demon by itself.
import * as v from "valibot";
import { anyOf, drawFrom } from "../../../core/chance";
import type { Data } from "../../../core/ledger/change";
import type { Field, Option } from "../../../core/sheets/fields";
import { summaryOf } from "../../../core/sheets/item-views";
import { Wizard, type WizardPlan, type WizardStep } from "../../../core/sheets/wizard";
import { MAX_DICE } from "../../../dice/formula";
import { built, demonChoices, packAbility, sorcererChoices } from "../actions/create";
import { asSorcerer, demonsOf } from "../characters";
import { ABILITIES, DEFAULT_ABILITY, DEMON_TYPES, demonFaults } from "../rules/demons";
import { PLAIN_SCORE, pointsToSpend, SCORES, startingHumanity } from "../rules/sorcerers";
import { playing } from "../setting";
import {
  deny,
  optionsOf,
  pickField,
  say,
  selectField,
  term,
  textField,
  toggleField,
  warnIf,
  wholeField,
} from "../words";
import { originsInPlay } from "./parts";

const Choices = v.object({ ...sorcererChoices, ...demonChoices });
/** These start blank, so that "Random character" knows to fill them in. */
const BLANK: readonly string[] = [...SCORES, "type"];

function draftOf(choices: v.ObjectEntries): v.GenericSchema<unknown, Data> {
  const entries = Object.entries(choices).map(([name, schema]) => {
    const usual: unknown = BLANK.includes(name) ? "" : v.getDefault(schema);
    // Text that is too long is kept, to be shortened. Any other value that the action would refuse starts again.
    const isUsable = (value: unknown): boolean => {
      const { success, typed } = v.safeParse(schema, value);
      return value !== undefined && (success || (typed && typeof value === "string"));
    };
    return [name, v.fallback(v.custom<unknown>(isUsable), () => usual)] as const;
  });
  return v.object(Object.fromEntries(entries));
}

function filled(draft: Data): Data {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
}

/** Text that is too long is refused when the wizard finishes, so that its field stays in reach until then. */
function read(draft: Data): v.InferOutput<typeof Choices> {
  const parsed = v.safeParse(Choices, filled(draft));
  return parsed.typed ? parsed.output : deny("badDraft");
}

/** One row from each of these tables of the compendium, which are named after the choices that they fill. */
async function drawn(names: readonly string[], twice: (name: string) => boolean = () => false): Promise<Data> {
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
    const c = read(draft);
    const complete = SCORES.every((id) => draft[id] !== "");
    const [spent, points] = [c.stamina + c.will + c.lore, pointsToSpend(c.traded, c.capped)];
    const lacksSecond = SCORES.find((id) => c[id] > PLAIN_SCORE && !c[`${id}Is`].includes(","));
    const hint = complete
      ? say("wizard.scores.humanity", { humanity: startingHumanity(c.stamina, c.will, c.traded) })
      : "";
    return {
      fields: [
        ...SCORES.flatMap((id) => [scoreField(id), textField(`${id}Is`)]),
        selectField("coverFrom", optionsOf("terms", ["will", "stamina"]), { half: false, hint }),
        ...(playing("sword")
          ? [toggleField("naive"), toggleField("capped"), wholeField("traded", { max: MAX_DICE })]
          : []),
      ],
      complete,
      warnings: [
        ...warnIf(complete && spent !== points, "points", { spent, points }),
        ...warnIf(lacksSecond, "descriptors", { score: term(lacksSecond ?? "") }),
      ],
    };
  },
  async randomise(draft) {
    const { traded, capped } = read(draft);
    // Scores that have been typed stay, unless all have.
    const blank = SCORES.filter((id) => draft[id] === "");
    const free = blank.length > 0 ? blank : SCORES;
    const rolled = Object.fromEntries(SCORES.map((id) => [id, free.includes(id) ? 1 : Number(draft[id])]));
    const points = Math.min(MAX_DICE, pointsToSpend(traded, capped));
    for (let left = Object.values(rolled).reduce((rest, each) => rest - each, points); left > 0; left--) {
      const id = anyOf(free) ?? "will";
      rolled[id] = (rolled[id] ?? 0) + 1;
    }
    return { ...rolled, ...(await drawn(DESCRIPTORS, (name) => (rolled[name.slice(0, -2)] ?? 0) > PLAIN_SCORE)) };
  },
};

const LIFE = ["name", "coverIs", "priceIs", "telltale", "kicker"];

const life: WizardStep<Data> = {
  id: "life",
  fills: LIFE,
  page: async (draft) => ({
    fields: LIFE.map((name) => textField(name, { long: name === "kicker" })),
    complete: read(draft).name !== "",
  }),
  randomise: () => drawn(LIFE),
};

const NATURE = ["demonName", "demonTelltale", "desire", "need"];

const nature: WizardStep<Data> = {
  id: "demon",
  fills: [...NATURE, "type"],
  async page(draft) {
    const options = DEMON_TYPES.map((value) => ({
      value,
      label: say(`types.${value}`),
      hint: say(`typeHints.${value}`),
    }));
    const origins = originsInPlay(draft.origin);
    return {
      fields: [
        ...NATURE.map((name) => textField(name)),
        { type: "choice", name: "type", label: term("type"), options, stacked: true },
        ...(origins.length > 1 ? [selectField("origin", optionsOf("origins", origins))] : []),
      ],
      complete: draft.type !== "" && read(draft).demonName !== "",
    };
  },
  randomise: async () => ({ ...(await drawn(NATURE)), type: anyOf(DEMON_TYPES) }),
};

async function abilityOption(value: string): Promise<Option> {
  return { value, label: say(`abilities.${value}`), hint: summaryOf(await packAbility(value)) };
}

const powers: WizardStep<Data> = {
  id: "powers",
  fills: ["abilities", "conferred"],
  async page(draft) {
    const c = read(draft);
    const { effects, scores: its } = built(c);
    const free = DEFAULT_ABILITY[c.type];
    return {
      fields: [
        pickField("abilities", await Promise.all(ABILITIES.filter((id) => id !== free).map(abilityOption)), {
          hint: say("wizard.powers.free", { ability: say(`abilities.${free}`) }),
        }),
        pickField("conferred", optionsOf("abilities", effects)),
        toggleField("quick", c.quick ? { hint: say("wizard.powers.quick", { ...its }) } : {}),
        ...(c.quick ? [] : ["demonStamina", "demonLore", "demonWill", "power"].map(scoreField)),
        ...("bindWith" in draft ? [selectField("bindWith", optionsOf("terms", SCORES))] : []),
      ],
      complete: true,
      warnings: demonFaults(its, effects.length).map((rule) => say(`faults.${rule}`)),
    };
  },
  async randomise(draft) {
    const { type } = read(draft);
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
  draft: draftOf(Choices.entries),
  steps: [scores, life, nature, powers],
  start(actor) {
    const { coverIs, priceIs, telltale, kicker } = asSorcerer(actor).system;
    return { coverIs, priceIs, telltale, kicker };
  },
  finish: (draft) => ({ choices: filled(draft) }),
  warning: (actor) => warnIf(demonsOf(asSorcerer(actor)).length, "replaces", { name: actor.name })[0],
};

const demonWizard: WizardPlan<Data> = {
  ...wizard,
  id: "builder",
  action: "sorcerer.createDemon",
  draft: draftOf(demonChoices),
  steps: [nature, powers],
  finish: (draft) => ({ choices: { ...filled(draft), known: !game.user.isGM } }),
};

export function openBuilder(): Promise<void> {
  return Wizard.open(demonWizard, null);
}
