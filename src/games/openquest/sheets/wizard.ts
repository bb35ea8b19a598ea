import * as v from "valibot";
import { type Dice, fits } from "../../../dice";
import { audienceFor, dieView, type Field, wholeSchema } from "../../../engine";
import { renderTemplate, throwDice, viewer, world } from "../../../foundry";
import { anyOf, drawFrom, type WizardPlan, type WizardStep } from "../../../ui";
import { byCharacteristic, type Characteristics, CHARACTERISTICS, hitPoints } from "../characteristics";
import { asCharacter } from "../characters";
import { packUuid } from "../compendia";
import { CALLINGS } from "../growth/callings";
import {
  CREATION_DICE,
  elementsOf,
  POINT_BUY,
  pointsLeft,
  PURSE_DICE,
  rolledCharacteristics,
  rolledPurse,
  rolledSpells,
  SPELL_DICE,
  USUAL_PURSE,
} from "../growth/rules";
import { ELEMENTS, type SpellKind, SPELLS } from "../spells/kinds";
import { localize, optionsOf } from "../strings";
import { choiceField, selectField, textField, toggleField, wholeField } from "./fields";
import { skillsPage, typedTotals } from "./wizard-skills";

const words = v.fallback(v.string(), "");
const WAYS = ["points", "dice"];

/** What these dice showed, or nothing. */
function facesOf({ groups }: Dice): v.GenericSchema<unknown, number[][]> {
  return v.fallback(
    v.pipe(
      v.array(v.array(v.number())),
      v.check((faces) => fits(faces, groups)),
    ),
    [],
  );
}

/** Each spell's `name`, `look` and `element` are kept beside these, with its place as a suffix. */
const Draft = v.looseObject({
  way: v.fallback(v.picklist([...WAYS, ""]), ""),
  faces: facesOf(CREATION_DICE),
  ...byCharacteristic(() => v.fallback(wholeSchema(POINT_BUY.least, POINT_BUY.most), POINT_BUY.start)),
  calling: v.fallback(v.picklist([...CALLINGS, ""]), ""),
  secret: v.fallback(v.boolean(), false),
  spellFaces: facesOf(SPELL_DICE),
  purse: v.fallback(v.optional(v.number()), undefined),
  rerolls: v.fallback(v.number(), 0),
  name: words,
  concept: words,
  looks: words,
});
type Draft = v.InferOutput<typeof Draft>;

/** Other players don't see these dice, since three d20s would mark a sorcerer. */
async function throwInPrivate(thrown: Dice): Promise<number[][]> {
  return (await throwDice({ dice: thrown }, audienceFor(world, "gm", viewer.user.id))).map((group) => [...group]);
}

async function drawText(key: string): Promise<string> {
  return (await drawFrom(packUuid("tables", "RollTable", key))).name;
}

function scoresOf(draft: Draft): Characteristics {
  return draft.way === "dice" ? rolledCharacteristics(draft.faces) : byCharacteristic((id) => draft[id]);
}

function spellsOf(draft: Draft): { kind: SpellKind; element: string; name: string; look: string }[] {
  const kinds = draft.calling === "sorcerer" ? rolledSpells(draft.spellFaces.flat()) : [];
  const typed = (key: string): string => v.parse(words, draft[key]);
  const elements = elementsOf(
    kinds,
    kinds.map((_kind, place) => typed(`element${place}`)),
  );
  return kinds.map((kind, place) => {
    return { kind, element: elements[place] ?? "fire", name: typed(`name${place}`), look: typed(`look${place}`) };
  });
}

const chooseScores: WizardStep<Draft> = {
  id: "body",
  fills: ["way", "faces"],
  async page(draft) {
    const scores = scoresOf(draft);
    const way = choiceField("way", optionsOf("ways", WAYS));
    const sums = localize("wizard.body.sums", { hp: hitPoints(scores), mp: scores.pow });
    if (draft.way !== "points") {
      const isRolled = draft.way === "dice" && draft.faces.length > 0;
      const columns = CHARACTERISTICS.map((id, index) => ({
        label: localize(`characteristics.${id}`),
        value: isRolled ? scores[id] : "?",
        dice: isRolled && draft.faces[index]?.map((face) => dieView(6, face)),
      }));
      return {
        html: await renderTemplate("core/rolled", { columns, line: isRolled && sums }),
        fields: [way],
        complete: isRolled,
      };
    }
    const left = pointsLeft(scores);
    const { least: min, most: max } = POINT_BUY;
    const dials = CHARACTERISTICS.map((id) =>
      wholeField(id, { label: localize(`characteristics.${id}`), min, max, half: true }),
    );
    return {
      html: await renderTemplate("core/rolled", { line: `${localize("wizard.body.left", { left })} · ${sums}` }),
      fields: [way, ...dials],
      warnings: left < 0 ? [localize("wizard.body.over")] : [],
      complete: true,
    };
  },
  randomise: async ({ faces, rerolls }) => ({
    way: "dice",
    faces: await throwInPrivate(CREATION_DICE),
    rerolls: faces.length > 0 ? rerolls + 1 : rerolls,
  }),
};

const chooseCalling: WizardStep<Draft> = {
  id: "calling",
  fills: ["calling"],
  async page(draft) {
    const options = optionsOf("callings", CALLINGS).map((each) => ({
      ...each,
      hint: localize(`wizard.calling.${String(each.value)}`),
    }));
    const secret = draft.calling === "sorcerer" ? [toggleField("secret")] : [];
    return {
      fields: [choiceField("calling", options, { stacked: true }), ...secret],
      complete: draft.calling !== "",
    };
  },
  randomise: async () => ({ calling: anyOf(CALLINGS) }),
};

const chooseSkills: WizardStep<Draft> = {
  id: "skills",
  fills: [],
  page: async (draft) => skillsPage(draft, scoresOf(draft), draft.calling || "soldier"),
  randomise: async ({ purse, rerolls }) => ({
    purse: rolledPurse(await throwInPrivate(PURSE_DICE)),
    rerolls: purse === undefined ? rerolls : rerolls + 1,
  }),
  // Its purse shows a number before it has one, so it is never blank.
  reconcile: async ({ purse }) => ({ purse: purse ?? rolledPurse(await throwInPrivate(PURSE_DICE)) }),
};

function spellFields(kind: SpellKind, place: number): Field[] {
  const name = localize(`spells.${kind}`);
  const fields: Field[] = [
    textField(`name${place}`, { label: localize("wizard.spells.called", { name }), placeholder: name, half: true }),
    textField(`look${place}`, { label: localize("fields.look"), half: true }),
  ];
  const element = selectField(`element${place}`, optionsOf("elements", ELEMENTS), {
    label: localize("fields.element"),
  });
  return kind === "shape" ? [...fields, element] : fields;
}

const rollSpells: WizardStep<Draft> = {
  id: "spells",
  fills: ["spellFaces"],
  async page(draft) {
    if (draft.calling !== "sorcerer") {
      return { html: await renderTemplate("core/rolled", { line: localize("wizard.spells.none") }), complete: true };
    }
    const known = spellsOf(draft);
    const columns = known.map(({ kind, element }, place) => ({
      label: kind === "shape" ? localize(`elements.${element}`) : "",
      value: localize(`spells.${kind}`),
      dice: [dieView(SPELLS.length, draft.spellFaces[0]?.[place] ?? 0)],
    }));
    const fields = known.flatMap(({ kind }, place) => spellFields(kind, place));
    return { html: await renderTemplate("core/rolled", { columns }), fields, complete: known.length > 0 };
  },
  randomise: async ({ calling, spellFaces, rerolls }) =>
    calling === "sorcerer"
      ? { spellFaces: await throwInPrivate(SPELL_DICE), rerolls: spellFaces.length > 0 ? rerolls + 1 : rerolls }
      : { spellFaces: [] },
};

const describeCharacter: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "concept", "looks"],
  page: async ({ name }) => ({
    fields: [textField("name"), textField("concept"), textField("looks", { long: true })],
    complete: name.trim() !== "",
  }),
  randomise: async () => ({
    name: await drawText("names"),
    concept: await drawText("trades"),
    looks: await drawText("looks"),
  }),
};

export const wizard: WizardPlan<Draft> = {
  game: "openquest",
  action: "openquest.create",
  width: 640,
  draft: Draft,
  steps: [chooseScores, chooseCalling, chooseSkills, rollSpells, describeCharacter],
  start(actor) {
    const { concept, looks, secret, purse } = asCharacter(actor).system;
    return { concept, looks, secret, ...(purse > 0 && { purse }) };
  },
  finish(draft) {
    const { name, concept, looks, rerolls } = draft;
    const secret = draft.secret && draft.calling === "sorcerer";
    return {
      choices: {
        characteristics: scoresOf(draft),
        calling: draft.calling,
        skills: typedTotals(draft),
        purse: draft.purse ?? USUAL_PURSE,
        spells: spellsOf(draft),
        secret,
        name,
        concept,
        looks,
        rerolls,
      },
    };
  },
  warning: ({ name, items }) => (items.size > 0 ? localize("wizard.replaces", { name }) : undefined),
};
