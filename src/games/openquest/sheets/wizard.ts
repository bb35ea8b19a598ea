import * as v from "valibot";
import { wholeChoice } from "../../../core/actions/choices";
import { anyOf, drawFrom } from "../../../core/chance";
import { audienceFor } from "../../../core/chat/audience";
import { dieView } from "../../../core/rolls/die";
import { throwDice } from "../../../core/rolls/throw";
import type { Field } from "../../../core/sheets/fields";
import type { WizardPlan, WizardStep } from "../../../core/sheets/wizard";
import { renderTemplate } from "../../../core/templates";
import { dice, type Dice, fits } from "../../../dice/formula";
import { asCharacter } from "../characters";
import { packUuid } from "../library";
import {
  byCharacteristic,
  type Characteristics,
  CHARACTERISTICS,
  CREATION_DICE,
  hitPoints,
  POINT_BUY,
  pointsLeft,
  rolledCharacteristics,
} from "../rules/character";
import { CALLINGS } from "../rules/skills";
import { ELEMENTS, type Kind, rolledSpells, SPELLS } from "../rules/spells";
import { optionsOf, say, selectField, textField, toggleField } from "../words";

const words = v.fallback(v.string(), "");
const WAYS = ["points", "dice"];
const SPELL_DICE = dice(3, SPELLS.length);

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
  ...byCharacteristic(() => v.fallback(wholeChoice(POINT_BUY.least, POINT_BUY.most), POINT_BUY.start)),
  calling: v.fallback(v.picklist([...CALLINGS, ""]), ""),
  secret: v.fallback(v.boolean(), false),
  spellFaces: facesOf(SPELL_DICE),
  name: words,
  concept: words,
  looks: words,
});
type Draft = v.InferOutput<typeof Draft>;

/** Other players don't see these dice, since three d20s would mark a sorcerer. */
async function roll(thrown: Dice): Promise<number[][]> {
  return (await throwDice({ dice: thrown }, audienceFor("gm", game.user.id))).map((group) => [...group]);
}

async function drawText(key: string): Promise<string> {
  return (await drawFrom(packUuid("tables", "RollTable", key))).name ?? "";
}

function scoresOf(draft: Draft): Characteristics {
  return draft.way === "dice" ? rolledCharacteristics(draft.faces) : byCharacteristic((id) => draft[id]);
}

function spellsOf(draft: Draft): { kind: Kind; element: string; name: string; look: string }[] {
  const kinds = draft.calling === "sorcerer" ? rolledSpells(draft.spellFaces.flat()) : [];
  const typed = (key: string): string => v.parse(words, draft[key]);
  const free: string[] = [...ELEMENTS];
  return kinds.map((kind, place) => {
    const [element = "fire"] =
      kind === "shape" ? free.splice(Math.max(0, free.indexOf(typed(`element${place}`))), 1) : [];
    return { kind, element, name: typed(`name${place}`), look: typed(`look${place}`) };
  });
}

const body: WizardStep<Draft> = {
  id: "body",
  fills: ["way", "faces"],
  async page(draft) {
    const scores = scoresOf(draft);
    const way: Field = { ...selectField("way", optionsOf("ways", WAYS)), type: "choice" };
    const sums = say("wizard.body.sums", { hp: hitPoints(scores), mp: scores.pow });
    if (draft.way !== "points") {
      const isRolled = draft.way === "dice" && draft.faces.length > 0;
      const columns = CHARACTERISTICS.map((id, index) => ({
        label: say(`characteristics.${id}`),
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
    const dials = CHARACTERISTICS.map((name): Field => ({
      type: "whole",
      name,
      label: say(`characteristics.${name}`),
      min,
      max,
      half: true,
    }));
    return {
      html: await renderTemplate("core/rolled", { line: `${say("wizard.body.left", { left })} ${sums}` }),
      fields: [way, ...dials],
      warnings: left < 0 ? [say("wizard.body.over")] : [],
      complete: true,
    };
  },
  randomise: async () => ({ way: "dice", faces: await roll(CREATION_DICE) }),
};

const calling: WizardStep<Draft> = {
  id: "calling",
  fills: ["calling"],
  async page(draft) {
    const field = selectField("calling", optionsOf("callings", CALLINGS));
    const options = field.options.map((each) => ({ ...each, hint: say(`wizard.calling.${String(each.value)}`) }));
    const secret = draft.calling === "sorcerer" ? [toggleField("secret")] : [];
    return {
      fields: [{ ...field, type: "choice", options, stacked: true }, ...secret],
      complete: draft.calling !== "",
    };
  },
  randomise: async () => ({ calling: anyOf(CALLINGS) }),
};

const spells: WizardStep<Draft> = {
  id: "spells",
  fills: ["spellFaces"],
  async page(draft) {
    if (draft.calling !== "sorcerer") {
      return { html: await renderTemplate("core/rolled", { line: say("wizard.spells.none") }), complete: true };
    }
    const known = spellsOf(draft);
    const columns = known.map(({ kind, element }, place) => ({
      label: kind === "shape" ? say(`elements.${element}`) : "",
      value: say(`spells.${kind}`),
      dice: [dieView(SPELLS.length, draft.spellFaces[0]?.[place] ?? 0)],
    }));
    const fields = known.flatMap(({ kind }, place): Field[] => {
      const name = say(`spells.${kind}`);
      return [
        {
          type: "text",
          name: `name${place}`,
          label: say("wizard.spells.called", { name }),
          placeholder: name,
          half: true,
        },
        { type: "text", name: `look${place}`, label: say("fields.look"), half: true },
        ...(kind === "shape"
          ? [{ ...selectField("element", optionsOf("elements", ELEMENTS)), name: `element${place}` }]
          : []),
      ];
    });
    return { html: await renderTemplate("core/rolled", { columns }), fields, complete: known.length > 0 };
  },
  randomise: async (draft) => ({ spellFaces: draft.calling === "sorcerer" ? await roll(SPELL_DICE) : [] }),
};

const self: WizardStep<Draft> = {
  id: "self",
  fills: ["name", "concept", "looks"],
  page: async ({ name }) => ({
    fields: [textField("name"), textField("concept"), { ...textField("looks"), long: true }],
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
  steps: [body, calling, spells, self],
  start(actor) {
    const { concept, looks, secret } = asCharacter(actor).system;
    return { concept, looks, secret };
  },
  finish(draft) {
    const { name, concept, looks } = draft;
    const secret = draft.secret && draft.calling === "sorcerer";
    return {
      choices: {
        characteristics: scoresOf(draft),
        calling: draft.calling,
        spells: spellsOf(draft),
        secret,
        name,
        concept,
        looks,
      },
    };
  },
  warning: ({ name, items }) => (items.size > 0 ? say("wizard.replaces", { name }) : undefined),
};
